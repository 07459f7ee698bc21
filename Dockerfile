# docs/install.md says how to use this, and how far it has been tried.

FROM node:22-bookworm-slim AS page
WORKDIR /source/web-ui
COPY web-ui/package.json web-ui/package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY web-ui ./
RUN npm run build

FROM python:3.11-slim-bookworm AS environment
ARG EXTRAS=portfolio,postgres
WORKDIR /source
COPY pyproject.toml constraints.txt hatch_build.py README.md LICENSE ./
COPY glassbox glassbox
COPY --from=page /source/glassbox/api/page glassbox/api/page
RUN python -m venv /opt/glassbox \
    && /opt/glassbox/bin/pip install --no-cache-dir -c constraints.txt ".[${EXTRAS}]"

FROM python:3.11-slim-bookworm
# A notice needs these for a name that is not in Latin, Greek or Cyrillic letters.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --create-home glassbox \
    && install -d -o glassbox -g glassbox -m 700 /data /keys
COPY --from=environment /opt/glassbox /opt/glassbox
# The ledger's secret and the evidence key get a volume of their own, so that no backup of the data holds them.
ENV PATH=/opt/glassbox/bin:$PATH XDG_CONFIG_HOME=/keys PYTHONUNBUFFERED=1
VOLUME ["/data", "/keys"]
WORKDIR /data
USER 10001:10001
EXPOSE 8000
# Unlike urllib, http.client ignores a proxy that is set for the container.
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["glassbox"]
CMD ["serve", "--host", "0.0.0.0"]
