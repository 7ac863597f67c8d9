raisedBy: visuali*, chart, graph, plot, plotting, heatmap, infographic, histogram
unless: helm chart, knowledge graph, graph database, graph algorithm
implies: [language]
decisions:
  - topic: charts-data
    text: Which data should be plotted, and where does it come from?
    options: [A CSV or Excel file, A database, An API]
    why: It decides the axes and how data is loaded.
    category: scope
    settledBy: csv, excel, database, api
  - topic: charts-type
    text: Which type of chart suits the data?
    options: [Line chart, Bar chart, Pie chart, Scatter plot, Heat map]
    multiple: true
    why: The wrong type hides the point.
    settledBy:
      line chart, bar chart, pie chart, scatter, heatmap, histogram, bar plot, line plot, line
      graph, bar graph
  - topic: charts-library
    text: Which plotting library should it use?
    options: [Matplotlib, Seaborn, Plotly]
    recommended: Matplotlib
    why: They differ in look and interactivity.
    category: tech_stack
    when: python
  - topic: charts-interactive
    text: Should the charts be static or interactive?
    options:
      - Static images
      - Interactive, with zoom and filters
    why: Interactive charts need a web page.
    settledBy: interactive, static, png
  - topic: charts-audience
    text: Where will they be shown?
    options: [In a report or slides, On a web page, In a notebook]
    why: It sets size, labels and file format.
    settledBy: report, slide, web, notebook, dashboard
