FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir uv \
    && UV_PROJECT_ENVIRONMENT=/opt/morph uv sync --project /source --frozen --no-default-groups --no-editable \
        --compile-bytecode --no-cache \
    && install /source/deploy/keep-running.sh /usr/local/bin/ \
    && useradd --system morph \
    && install -d -o morph /data

ENV PATH=/opt/morph/bin:$PATH
USER morph
WORKDIR /data
# The database is /data/morph/morph.db, and /data/config.toml is read if there is one.
ENV XDG_DATA_HOME=/data
VOLUME /data
ENV MORPH_METRICS_PORT=9464
HEALTHCHECK --start-period=2m CMD ["python", "-c", \
    "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"MORPH_METRICS_PORT\"]}/healthz')"]
CMD ["keep-running.sh", "morph", "run"]
