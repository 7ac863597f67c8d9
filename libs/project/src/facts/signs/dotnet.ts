import type { Signs } from './types';

/** NuGet packages and project SDKs. */
export const DOTNET_SIGNS: Signs = {
  framework: {
    'ASP.NET Core': ['Microsoft.NET.Sdk.Web'],
    Blazor: ['Microsoft.NET.Sdk.BlazorWebAssembly'],
    '.NET MAUI': ['Microsoft.Maui.Controls'],
    Avalonia: ['Avalonia'],
  },
  'test-runner': {
    xUnit: ['xunit', 'xunit.v3'],
    NUnit: ['NUnit'],
    MSTest: ['MSTest', 'MSTest.*'],
  },
  database: {
    PostgreSQL: ['Npgsql', 'Npgsql.*'],
    'SQL Server': [
      'Microsoft.EntityFrameworkCore.SqlServer',
      'Microsoft.Data.SqlClient',
      'System.Data.SqlClient',
    ],
    MySQL: ['MySqlConnector', 'MySql.Data', 'Pomelo.EntityFrameworkCore.MySql'],
    SQLite: ['Microsoft.EntityFrameworkCore.Sqlite', 'Microsoft.Data.Sqlite'],
    MongoDB: ['MongoDB.Driver'],
    'Cosmos DB': ['Microsoft.Azure.Cosmos'],
  },
  orm: {
    'Entity Framework Core': [
      'Microsoft.EntityFrameworkCore*',
      'Npgsql.EntityFrameworkCore.*',
      'Pomelo.EntityFrameworkCore.*',
    ],
    Dapper: ['Dapper'],
    NHibernate: ['NHibernate'],
  },
  hosting: {
    Azure: ['Microsoft.Azure.Functions.Worker', 'Microsoft.NET.Sdk.Functions'],
    AWS: ['Amazon.Lambda.*'],
  },
  linter: {
    StyleCop: ['StyleCop.Analyzers'],
  },
  auth: {
    'ASP.NET Core Identity': ['Microsoft.AspNetCore.Identity.*'],
    'Microsoft Entra ID': ['Microsoft.Identity.Web'],
    Auth0: ['Auth0.*'],
  },
  payments: {
    Stripe: ['Stripe.net'],
  },
};
