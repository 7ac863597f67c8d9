raisedBy: machine learning, ml, deep learning, neural network, train a model, train* model,
  classifier, predict*, forecast*, fine tun*, anomaly detection, fraud detection, churn, classif*,
  reinforcement learning, ai model, artificial intelligence, detect* fraud*, detect* anomal*,
  detect* spam, decision tree, random forest, linear regression model, logistic regression,
  regression model, k means, clustering, lstm, tensorflow, pytorch
hintedBy: model, ai
unless: weather app, weather forecast
implies: [language]
decisions:
  - topic: machine-learning-target
    text: What exactly should the model predict?
    options: [A category, A number, Future values of a series, Unusual cases]
    why: The kind of problem decides the algorithm.
    category: scope
    settledBy: churn, price, fraud, spam, sales, demand, anomal*
    unless: whether
  - topic: machine-learning-data
    text: Which training data do you have, and is it labelled?
    options: [A labelled dataset, Unlabelled data, A public dataset, None yet]
    why: Data limits the result more than the algorithm does.
    category: scope
    settledBy:
      labelled, labeled, kaggle, mnist, csv, imagenet, iris, titanic, cifar*, historical, our
      data, training set, annotated
  - topic: machine-learning-metric
    text: How will you judge whether it is good enough?
    options: [Accuracy, Precision and recall, Average error, Beating the current method]
    why: A miss and a false alarm rarely cost the same.
    category: scope
    settledBy: accuracy, f1, recall, precision, rmse, auc
  - topic: machine-learning-approach
    text: Do you have a preferred algorithm or library?
    options:
      - Start simple, with scikit-learn
      - Gradient-boosted trees
      - A neural network in PyTorch or TensorFlow
    recommended: Start simple, with scikit-learn
    why: Simple models are quicker to train and easier to explain.
    category: tech_stack
    settledBy: pytorch, tensorflow, scikit, sklearn, xgboost, keras, random forest, lstm
  - topic: machine-learning-serving
    text: How will the predictions be used?
    options:
      - In a one-off analysis
      - In scheduled batches
      - In real time, through an API
    why: Live use needs a service and monitoring.
    category: deployment
    settledBy: real time, api, batch, notebook
    unless: simple, basic, example
