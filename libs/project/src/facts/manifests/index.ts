import { COMPOSE_MANIFESTS } from './compose';
import { DOTNET_MANIFESTS } from './dotnet';
import { GO_MANIFESTS } from './go';
import { GRADLE_MANIFESTS } from './gradle';
import { JAVASCRIPT_MANIFESTS } from './javascript';
import { MAVEN_MANIFESTS } from './maven';
import { PHP_MANIFESTS } from './php';
import { PYTHON_MANIFESTS } from './python';
import { RUBY_MANIFESTS } from './ruby';
import { RUST_MANIFESTS } from './rust';
import type { Manifest } from './types';

export const MANIFESTS: Manifest[] = [
  ...JAVASCRIPT_MANIFESTS,
  ...PYTHON_MANIFESTS,
  ...GO_MANIFESTS,
  ...RUST_MANIFESTS,
  ...MAVEN_MANIFESTS,
  ...GRADLE_MANIFESTS,
  ...RUBY_MANIFESTS,
  ...PHP_MANIFESTS,
  ...DOTNET_MANIFESTS,
  ...COMPOSE_MANIFESTS,
];
