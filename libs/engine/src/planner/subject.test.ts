import { createPlanner } from '.';

const DECISION = {
  topic: 'apiary-hives',
  text: 'How many {nouns} are there?',
  options: ['One', 'Many'],
  why: 'It sets the layout.',
};
const APIARY: any = {
  name: 'apiary',
  role: 'product',
  raisedBy: 'beekeep*, apiary',
  nouns: 'hive, colony',
  decisions: [DECISION],
};
const withDecision = (change) => [{ ...APIARY, decisions: [{ ...DECISION, ...change }] }];

describe("an embedder's subjects", () => {
  test('are asked', async () => {
    const { questions } = await createPlanner([APIARY]).plan({
      taskDescription: 'A beekeeping app, by colony',
    });
    expect(questions[0]).toMatchObject({ text: 'How many colonies are there?', kind: 'single' });
  });

  test('replace a built-in subject of the same name, in that planner only', async () => {
    const request = { taskDescription: 'A shop' };
    const own = await createPlanner([{ ...APIARY, name: 'shop', raisedBy: 'shop' }]).plan(request);
    expect(own.questions.map(({ topic }) => topic)).toEqual(['apiary-hives']);
    expect((await createPlanner().plan(request)).questions[0].topic).toBe('shop-listing');
  });

  test.each([
    [APIARY, 'subjects must be of type array'],
    [[{ ...APIARY, role: 'thing' }], 'subjects[0].role must be one of product'],
    [[{ ...APIARY, raisedby: 'bee' }], 'subjects[0] has no field raisedby'],
    [[{ ...APIARY, raisedBy: undefined }], 'subjects[0].raisedBy or hintedBy is required'],
    [[{ ...APIARY, implies: ['nothing'] }], 'subjects[0].implies names "nothing"'],
    [[{ ...APIARY, nouns: undefined }], 'uses {nouns}, so the subject needs nouns'],
    [[APIARY, APIARY], 'subjects[1].name "apiary" is used twice'],
    [withDecision({ why: undefined }), 'subjects[0].decisions[0].why'],
    [withDecision({ recommended: 'Two' }), 'recommended must be one of its options'],
    [withDecision({ options: ['One', 'One'] }), 'options has the same one twice'],
    [withDecision({ after: 'nothing' }), 'after names "nothing"'],
  ])('are refused with the cause: %#', (subjects, message) => {
    expect(() => createPlanner(subjects)).toThrow(message);
  });
});
