# The base can be any Debian image with Python 3.11 or newer, its venv module and CA certificates.
ARG BASE=python:3.12-slim

# The first stage installs Morph, so that neither uv nor a second copy of the source is in the image.
FROM ${BASE} AS build
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv
COPY . /source
RUN UV_PROJECT_ENVIRONMENT=/opt/morph /opt/uv/bin/uv sync --project /source --python python3 --no-python-downloads \
    --frozen --no-default-groups --no-editable --compile-bytecode --no-cache

FROM ${BASE}
COPY --from=build /opt/morph /opt/morph
COPY deploy/keep-running.sh /usr/local/bin/
RUN useradd --system --home-dir /data morph && install -d -o morph -g morph /data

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
