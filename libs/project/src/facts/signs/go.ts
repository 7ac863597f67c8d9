import type { Signs } from './types';

/** Module paths, without their major version. */
export const GO_SIGNS: Signs = {
  framework: {
    Gin: ['github.com/gin-gonic/gin'],
    Echo: ['github.com/labstack/echo'],
    Fiber: ['github.com/gofiber/fiber'],
    chi: ['github.com/go-chi/chi'],
    Gorilla: ['github.com/gorilla/mux'],
    Cobra: ['github.com/spf13/cobra'],
  },
  'test-runner': {
    Ginkgo: ['github.com/onsi/ginkgo'],
  },
  database: {
    PostgreSQL: ['github.com/lib/pq', 'github.com/jackc/pgx', 'gorm.io/driver/postgres'],
    MySQL: ['github.com/go-sql-driver/mysql', 'gorm.io/driver/mysql'],
    SQLite: ['github.com/mattn/go-sqlite3', 'modernc.org/sqlite', 'gorm.io/driver/sqlite'],
    MongoDB: ['go.mongodb.org/mongo-driver'],
  },
  orm: {
    GORM: ['gorm.io/gorm'],
    Ent: ['entgo.io/ent'],
    sqlx: ['github.com/jmoiron/sqlx'],
  },
  hosting: {
    AWS: ['github.com/aws/aws-lambda-go'],
  },
  auth: {
    'OpenID Connect': ['github.com/coreos/go-oidc'],
    Goth: ['github.com/markbates/goth'],
  },
  payments: {
    Stripe: ['github.com/stripe/stripe-go'],
  },
};
