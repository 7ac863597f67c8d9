/** What a folder of a repository is for. `aside` is examples, fixtures, benchmarks and docs. */
export type Role = 'product' | 'tests' | 'aside';

// A name's first word tells less than its last: `demo-api` and `docs-service` may be the product.
const ASIDE =
  /(?:^|[._-])(?:examples?|samples?|demos?|fixtures?|docs?|documentation|playgrounds?|bench(?:es|marks?)?)_*$|^(?:(?:examples?|template)[._-]|(?:templates?|testdata|third[_-]party)$)/i;
const TESTS =
  /(?:^|[._-])(?:(?:unit|integration|functional)?tests?|testing|e2e)_*$|^(?:tests?|e2e)[._-]/i;

/** The role that a path's names give away, such as `examples/shop` or `src/Shop.Tests`. */
export function roleOf(path: string): Role {
  const names = path.split(/[\\/]/);
  if (names.some((name) => ASIDE.test(name))) return 'aside';
  return names.some((name) => TESTS.test(name)) ? 'tests' : 'product';
}
