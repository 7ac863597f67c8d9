raisedBy: sql query, sql queries, sql statement, select statement, a query, stored procedure, query
  a database, connect to a database, connect to the database, from a database, query the database
decisions:
  - topic: database
    text: Which database system is it for?
    options: [PostgreSQL, MySQL, SQLite, SQL Server]
    why: Types and syntax differ between them.
    category: tech_stack
    lasting: true
  - topic: sql-query-schema
    text: What are the table and column names?
    options: []
    why: A query cannot be written without them.
    category: scope
    settledBy: schema is
  - topic: sql-query-result
    text: Which columns and rows should come back, and in what order?
    options: []
    why: It settles filters, grouping and sorting.
    category: scope
    settledBy: order by, sorted by
  - topic: sql-query-use
    text: How will the results be used?
    options:
      - Read once, by hand
      - Exported to a file
      - By application code
    why: Code needs parameters, to keep input out of the query.
    settledBy: csv, export*
