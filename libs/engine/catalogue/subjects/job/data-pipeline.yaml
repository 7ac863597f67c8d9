raisedBy: etl, elt, data pipeline, data warehouse, ingest*, airflow, dbt, data lake, kafka, stream
  processing, data integration, data processing, load data, import data
implies: [language]
decisions:
  - topic: data-pipeline-sources
    text: Which data sources feed it?
    options: [Databases, APIs, Files, Event streams]
    multiple: true
    why: Each source needs a connector and credentials.
    category: scope
    settledBy: kafka
    unless: from
  - topic: data-pipeline-destination
    text: Where should the data end up?
    options: [A data warehouse, A relational database, Files in object storage]
    why: The destination shapes the schema.
    category: architecture
    settledBy: bigquery, snowflake, redshift, warehouse, s3
    unless: into
  - topic: data-pipeline-transforms
    text: Which transformations are needed on the way?
    options: [Cleaning and validation, Joining, Aggregating, Masking personal data]
    multiple: true
    why: They are where the business rules live.
    settledBy: aggregat*, transform*
  - topic: data-pipeline-timing
    text: How fresh must the data be, and how much arrives?
    options: [A daily batch, Hourly, Streaming in real time]
    recommended: A daily batch
    why: Streaming costs much more to build and run.
    category: architecture
    settledBy: stream*, batch
    settledByValue: [schedule]
  - topic: data-pipeline-bad-rows
    text: What should happen to records that fail validation?
    options: [Set them aside and continue, Stop the run, Drop them]
    recommended: Set them aside and continue
    why: Dropped rows skew results unnoticed.
    settledBy: dead letter, quarantin*
  - topic: data-pipeline-reruns
    text: Should each run load everything or only what changed?
    options: [Only what changed, A full reload]
    recommended: Only what changed
    why: Incremental loads must be safe to repeat.
    category: architecture
    settledBy: incremental*, cdc, full reload
