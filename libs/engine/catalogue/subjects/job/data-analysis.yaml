raisedBy: data analysis, analy* data, analy* a dataset, analy* dataset, statistical, statistics,
  analy* sales, analy* customer, analy* survey, data mining, regression analysis, correlation,
  exploratory, data science, large dataset
hintedBy: analy*, dataset, data, trend
implies: [language]
decisions:
  - topic: data-analysis-goal
    text: Which question should the analysis answer?
    options: []
    why: The question decides the method.
    category: scope
    settledBy: to find, to see
    unless: whether, why
  - topic: data-analysis-source
    text: Where is the data, and in what format?
    options: [CSV or Excel files, A SQL database, An API, It still has to be collected]
    why: Getting the data is often most of the work.
    category: scope
    settledBy: csv, excel, sql, database, api, json, parquet
  - topic: data-analysis-method
    text: What kind of analysis is needed?
    options:
      - Descriptive statistics
      - Trends over time
      - Correlation or regression
      - Prediction
      - Clustering
    multiple: true
    why: Each makes its own assumptions about the data.
    settledBy: regression, correlation, cluster*, forecast*, descriptive
  - topic: data-analysis-output
    text: How should the results be presented?
    options: [Charts, A written report, A notebook, An interactive dashboard]
    why: It should suit the people who will read it.
    settledBy: chart, report, notebook, dashboard, jupyter
  - topic: data-analysis-size
    text: How large is the dataset?
    options: [Thousands of rows, Millions of rows, More than fits in memory]
    why: Size decides the tools.
    category: architecture
    settledBy: rows, gb, tb, million
    settledByValue: [size, count]
