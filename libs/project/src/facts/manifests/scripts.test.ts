// Manifests that are programs are read by rules of our own, and not by a library's parser.
import fc from 'fast-check';
import { GRADLE_MANIFESTS } from './gradle';
import { RUBY_MANIFESTS } from './ruby';

const source = { name: '', tomlUpward: async () => [] };

const SCRIPTS = {
  Gemfile: {
    manifest: RUBY_MANIFESTS[0]!,
    plainBlocks: ['platforms :mri do', 'source "https://gems.example" do'],
    testBlock: 'group :test do',
    end: 'end',
    noise: ['', '# end', 'gem "puma" # do', 'git_source(:hub) { |it| "a/#{it}" }'],
    forTests: 'gem "sqlite3"',
    shipped: 'gem "pg"',
  },
  'build.gradle': {
    manifest: GRADLE_MANIFESTS[0]!,
    plainBlocks: ['dependencies {', 'allprojects {'],
    testBlock: 'jvmTest {',
    end: '}',
    noise: ['', '// }', '/* { */', 'exclude "**/{a,b"', 'tasks.test { useJUnit() }'],
    forTests: 'implementation "org.xerial:sqlite-jdbc:3"',
    shipped: 'implementation "org.postgresql:postgresql:42"',
  },
};

it.each(Object.entries(SCRIPTS))(
  'a test block of a %s covers all that is nested in it, and nothing after it',
  async (_name, { manifest, plainBlocks, testBlock, end, noise, forTests, shipped }) => {
    const blocks = fc.array(fc.constantFrom(...plainBlocks), { maxLength: 3 });
    const lines = fc.array(fc.constantFrom(...noise), { maxLength: 4 });
    const inside = (openers: string[], body: string[]) => [
      ...openers,
      ...body,
      ...openers.map(() => end),
    ];
    await fc.assert(
      fc.asyncProperty(blocks, blocks, lines, async (outer, inner, filler) => {
        const tests = inside([testBlock], [...inside(inner, [...filler, forTests]), forTests]);
        const script = inside(outer, [...filler, ...tests, ...filler, shipped]).join('\n');
        const { clues } = await manifest.read(script, source);
        expect(clues.map(({ value }) => value)).toEqual(['PostgreSQL']);
      }),
      { seed: 1 },
    );
  },
);
