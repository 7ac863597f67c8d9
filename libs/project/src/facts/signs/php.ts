import type { Signs } from './types';

/** Composer packages and PHP extensions. */
export const PHP_SIGNS: Signs = {
  framework: {
    Laravel: ['laravel/framework'],
    Symfony: ['symfony/framework-bundle'],
    Slim: ['slim/slim'],
    CakePHP: ['cakephp/cakephp'],
    CodeIgniter: ['codeigniter4/framework'],
    Yii: ['yiisoft/yii2'],
    Drupal: ['drupal/core', 'drupal/core-recommended'],
    WordPress: ['roots/wordpress', 'johnpbloch/wordpress'],
  },
  'test-runner': {
    Pest: ['pestphp/pest'],
    PHPUnit: ['phpunit/phpunit'],
    Codeception: ['codeception/codeception'],
  },
  database: {
    PostgreSQL: ['ext-pgsql', 'ext-pdo_pgsql'],
    MySQL: ['ext-mysqli', 'ext-pdo_mysql'],
    SQLite: ['ext-sqlite3', 'ext-pdo_sqlite'],
    MongoDB: ['mongodb/mongodb'],
  },
  orm: {
    Doctrine: ['doctrine/orm'],
    Eloquent: ['illuminate/database', 'laravel/framework'],
  },
  hosting: {
    AWS: ['bref/bref', 'laravel/vapor-core'],
  },
  linter: {
    PHPStan: ['phpstan/phpstan', 'larastan/larastan'],
    Psalm: ['vimeo/psalm'],
    PHP_CodeSniffer: ['squizlabs/php_codesniffer'],
    Pint: ['laravel/pint'],
  },
  auth: {
    'Laravel Sanctum': ['laravel/sanctum'],
    'Laravel Passport': ['laravel/passport'],
    'Laravel Fortify': ['laravel/fortify'],
    'Symfony Security': ['symfony/security-bundle'],
  },
  payments: {
    Stripe: ['stripe/stripe-php', 'laravel/cashier'],
    Paddle: ['laravel/cashier-paddle'],
  },
};
