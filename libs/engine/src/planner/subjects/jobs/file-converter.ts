import type { Subject } from '../../subject';

export default {
  name: 'file-converter',
  role: 'job',
  raisedBy: 'convert, converts, converter, converting, conversion, transcod*',
  unless: 'unit converter, currency, temperature, conversion rate, celsius',
  decisions: [
    {
      topic: 'file-converter-formats',
      text: 'Which input and output formats are involved?',
      options: [],
      why: 'Each pair of formats needs its own library.',
      category: 'scope',
      settledBy: `to pdf, to json, to csv, to html, to png, to jpg, to mp3, to mp4, to markdown,
        to excel, to webp, to text, to xml, to yaml, to word, into`,
    },
    {
      topic: 'file-converter-fidelity',
      text: 'What must be preserved in the conversion?',
      options: ['Layout and formatting', 'Quality', 'Metadata', 'Nested structure and data types'],
      multiple: true,
      why: 'Some formats cannot hold all of it.',
      settledBy: 'preserv*, lossless',
    },
    {
      topic: 'file-converter-batch',
      text: 'Is it one file at a time or many?',
      options: ['A single file', 'A whole folder, in a batch'],
      why: 'Batches need progress and error reports.',
      category: 'scope',
      settledBy: 'batch, folder, directory, bulk, all',
    },
    {
      topic: 'file-converter-originals',
      text: 'Where should the output go?',
      options: ['A separate folder', 'Beside the originals', 'In place of the originals'],
      recommended: 'A separate folder',
      why: 'Replacing the originals cannot be undone.',
      settledBy: 'overwrit*, output folder, stdout',
    },
    {
      topic: 'file-converter-invalid',
      text: 'What should happen with input that cannot be converted?',
      options: ['Skip it and report it', 'Stop with an error'],
      recommended: 'Skip it and report it',
      why: 'Silent gaps are hard to notice.',
      settledBy: 'skip*, invalid, malformed',
    },
  ],
} satisfies Subject;
