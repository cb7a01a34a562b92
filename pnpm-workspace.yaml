packages:
  - subgraph
  - jobs
  - cli
  - sdk
  - admin-ui
  - e2e
  - examples
  - faults
  - bench
  - testing
savePrefix: ''
ignoreWorkspaceCycles: true
updateNotifier: false
allowBuilds:
  esbuild: true
  msgpackr-extract: false
  '@apollo/protobufjs': false
  protobufjs: false
  '@parcel/watcher': false
overrides:
  # MikroORM pins an older pg, which would make every start load pg and Knex twice.
  '@mikro-orm/postgresql>pg': 8.23.1
  # The tracing SDK needs an API below 1.10. With two versions, the SDK and the examples would each get their own LangChain.
  '@opentelemetry/api': 1.9.1
