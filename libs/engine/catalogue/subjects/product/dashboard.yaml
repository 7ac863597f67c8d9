raisedBy: dashboard, analytics, kpi, business intelligence, reporting tool, reporting system, data
  visuali* platform, data visuali* website, data analysis platform, data analysis website,
  statistics website, metrics
hintedBy: statistics, analysis, insight
implies: [web-app]
decisions:
  - topic: dashboard-metrics
    text: Which metrics matter most, and what decisions do they support?
    options: []
    why: A dashboard with everything on it shows nothing.
    category: scope
    settledBy: revenue, conversion, churn, latency, signups, showing
  - topic: dashboard-source
    text: Where does the data come from?
    options: [A database, Uploaded CSV or Excel files, An outside API, Sample data for now]
    why: The source decides how fresh and how clean the data is.
    category: integrations
    settledBy:
      csv, excel, api, postgres*, mysql, bigquery, snowflake, google analytics, spreadsheet,
      prometheus, database, warehouse, stripe, salesforce, google sheet, mongo*, redshift,
      clickhouse
  - topic: dashboard-charts
    text: How should the data be displayed?
    options: [Line charts of trends, Bar and pie charts, Tables, Summary cards, Maps]
    multiple: true
    why: Each chart needs the data in a certain shape.
    settledBy: line chart, bar chart, pie chart
  - topic: dashboard-filters
    text: How can viewers narrow down the data?
    options: [By date range, By category or region, Drill down to details, Compare periods]
    multiple: true
    why: Filters must work on every chart.
    settledBy: drill*, filter* by
    about: filter*
  - topic: dashboard-export
    text: Should reports be exported or shared?
    options: [PDF, Excel or CSV, A scheduled email, A link]
    multiple: true
    why: Each format is built separately.
    settledBy: export*
  - topic: dashboard-refresh
    text: How fresh must the figures be?
    options: [Real time, Hourly, Daily]
    recommended: Hourly
    why: Live figures cost far more to serve.
    category: architecture
    settledBy: live
    settledByValue: [schedule]
