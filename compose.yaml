# Put POSTGRES_PASSWORD (letters and digits) in a file named .env, with either
#   HANDFOOT_PUBLIC_URL, behind a proxy on this machine, or
#   LISTEN=0.0.0.0 and HANDFOOT_HOSTS=this machine's address, at home.
# With a public address and no house password, `docker compose exec site handfoot links` prints
# the set-up link for the first family.
services:
  site:
    build: .
    restart: unless-stopped
    ports:
      - "${LISTEN:-127.0.0.1}:8000:8000"
    environment:
      DATABASE_URL: postgresql://handfoot:${POSTGRES_PASSWORD:?set it in .env}@database/handfoot
      HANDFOOT_PUBLIC_URL: ${HANDFOOT_PUBLIC_URL:-}
      HANDFOOT_HOUSE_PASSWORD: ${HANDFOOT_HOUSE_PASSWORD:-}
      HANDFOOT_HOSTS: ${HANDFOOT_HOSTS:-}
      # The proxy's connections arrive from Docker's gateway, whose address varies.
      HANDFOOT_PROXY: "*"
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: handfoot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "handfoot"]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  data:
  database:
