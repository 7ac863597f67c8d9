import type { Signs } from './types';

/** Artifacts as `group:name`, and Gradle plugin ids. */
export const JVM_SIGNS: Signs = {
  language: {
    Kotlin: ['org.jetbrains.kotlin.*', 'org.jetbrains.kotlin:*', 'kotlin', 'kotlin-android'],
    Scala: ['scala', 'org.scala-lang:*'],
  },
  framework: {
    'Spring Boot': ['org.springframework.boot*'],
    Quarkus: ['io.quarkus*'],
    Micronaut: ['io.micronaut*'],
    Ktor: ['io.ktor:ktor-server*'],
    Dropwizard: ['io.dropwizard:*'],
    Android: ['com.android.application', 'com.android.library', 'androidx.activity:*'],
  },
  'test-runner': {
    JUnit: ['junit:junit', 'org.junit*', '*:spring-boot-starter-test'],
    TestNG: ['org.testng:testng'],
    Kotest: ['io.kotest:*'],
    Spock: ['org.spockframework:*'],
    ScalaTest: ['org.scalatest:*'],
  },
  database: {
    PostgreSQL: ['org.postgresql:*', 'io.quarkus:quarkus-jdbc-postgresql'],
    MySQL: ['com.mysql:*', 'mysql:mysql-connector-java'],
    MariaDB: ['org.mariadb.jdbc:*'],
    SQLite: ['org.xerial:sqlite-jdbc'],
    MongoDB: ['org.mongodb:*', '*:spring-boot-starter-data-mongodb'],
    'SQL Server': ['com.microsoft.sqlserver:*'],
    Oracle: ['com.oracle.database.jdbc:*'],
    H2: ['com.h2database:h2'],
  },
  orm: {
    Hibernate: [
      'org.hibernate:hibernate-core',
      'org.hibernate.orm:*',
      '*:spring-boot-starter-data-jpa',
      'io.quarkus:quarkus-hibernate-orm*',
    ],
    jOOQ: ['org.jooq:jooq*', '*:spring-boot-starter-jooq'],
    MyBatis: ['org.mybatis*'],
    Exposed: ['org.jetbrains.exposed:*'],
    Room: ['androidx.room:*'],
  },
  linter: {
    Checkstyle: ['checkstyle', '*:maven-checkstyle-plugin'],
    detekt: ['io.gitlab.arturbosch.detekt*'],
    ktlint: ['org.jlleitschuh.gradle.ktlint'],
  },
  auth: {
    'Spring Security': ['org.springframework.security:*', '*:spring-boot-starter-security'],
    Keycloak: ['org.keycloak:*'],
  },
  payments: {
    Stripe: ['com.stripe:*'],
  },
};
