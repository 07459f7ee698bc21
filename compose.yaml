# GlassBox on PostgreSQL, on this machine alone. See docs/install.md.
name: glassbox

services:
  glassbox:
    build: .
    command: [serve, --host, 0.0.0.0]
    environment:
      GLASSBOX_DB: postgresql://glassbox@db/glassbox
      # Not in the URL, where some characters would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in .env, to what `openssl rand -hex 24` prints}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
      - keys:/keys
    depends_on:
      db: {condition: service_healthy}
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # The server gives open requests 15 seconds to finish.
    stop_grace_period: 20s
    restart: unless-stopped

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: glassbox
      POSTGRES_DB: glassbox
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP: while the image sets a new database up, a passing server answers on the Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, glassbox]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  data:
  database:
  keys:
