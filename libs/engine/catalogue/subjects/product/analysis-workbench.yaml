raisedBy: analy* and visuali*, visuali* and analy*, data analysis tool, visuali* tool, upload data,
  chart maker, chart generator, analytics tool
when: web, website, online, platform, site, app
implies: [web-app, database]
decisions:
  - topic: analysis-workbench-input
    text: How does the data get in?
    options: [Upload CSV or Excel files, Paste it, Connect a database]
    multiple: true
    why: Each source needs checking and a preview.
    settledBy: csv, excel
  - topic: analysis-workbench-methods
    text: Which kinds of analysis are needed?
    options: [Summary statistics, Filtering and grouping, Trends over time, Correlations]
    multiple: true
    why: Each needs its own controls.
  - topic: analysis-workbench-charts
    text: Which charts can people make?
    options: [Bar, Line, Pie, Scatter]
    multiple: true
    why: Each needs the data in a certain shape.
  - topic: analysis-workbench-results
    text: How do they keep the results?
    options: [Download charts as images, Export a PDF report, Save the project, Share a link]
    multiple: true
    why: Saving means storing their data.
    settledBy: export* to, export* as
    about: export*
