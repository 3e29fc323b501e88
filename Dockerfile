FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/handfoot \
    && /opt/handfoot/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data handfoot \
    && install -d -o handfoot -g handfoot -m 700 /data
COPY --from=build /opt/handfoot /opt/handfoot
ENV PATH=/opt/handfoot/bin:$PATH \
    DATABASE_PATH=/data/handfoot.db
USER 10001:10001
WORKDIR /data
VOLUME /data
# With no shell in between, the bot itself gets the SIGTERM of `docker stop`.
ENTRYPOINT ["handfoot"]
CMD ["run"]
