# With MORPH_DOMAIN in .env, this runs the bot and its page behind Caddy. Without it, only the bot runs.
# `${MORPH_DOMAIN:+text}` is that text if there is a domain, and otherwise nothing. See docs/hosting.md.
services:
  morph:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=... in a file named .env}
      MORPH_PUBLIC_URL: ${MORPH_DOMAIN:+https://${MORPH_DOMAIN}}
      MORPH_WEB_HOST: ${MORPH_DOMAIN:+0.0.0.0}
      MORPH_WEB_PORT: ${MORPH_DOMAIN:+6677}
      MORPH_PROXIES: ${MORPH_DOMAIN:+${MORPH_NETWORK:-10.66.77}.254}
      MORPH_GUESTS: ${MORPH_GUESTS:-}
      MORPH_OPERATOR: ${MORPH_OPERATOR:-}
      MORPH_CONTACT: ${MORPH_CONTACT:-}
    networks:
      - morph
    volumes:
      - data:/data
    init: true
    # This is for reboots. After a crash, keep-running.sh restarts Morph with a growing wait.
    restart: unless-stopped
    logging:
      driver: local

  caddy:
    image: caddy:2
    deploy:
      # This is one container with a domain, and none without, so that no port is held.
      replicas: 0${MORPH_DOMAIN:+1}
    environment:
      MORPH_DOMAIN: ${MORPH_DOMAIN:-}
      MORPH_UPSTREAM: morph:6677
    ports:
      - 80:80
      - 443:443
    networks:
      morph:
        # Morph believes only this address about whom a request is from.
        ipv4_address: ${MORPH_NETWORK:-10.66.77}.254
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging:
      driver: local

networks:
  morph:
    ipam:
      config:
        - subnet: ${MORPH_NETWORK:-10.66.77}.0/24

volumes:
  data:
  certificates:
