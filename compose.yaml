services:
  morph:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=... in a file named .env}
    volumes:
      - data:/data
    init: true
    # For reboots. After a crash, keep-running.sh restarts Morph with a growing wait.
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
