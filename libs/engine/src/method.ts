/**
 * How to find the questions that matter. A model's prompt, the result of `generate_questions`,
 * the `clarify` prompt and the rules that `setup` writes are all made from this one text.
 */
export const METHOD = `Find what you would otherwise have to guess.

1. Read first: the code, AGENTS.md and files like it, and the known facts and decisions. Ask nothing that they settle.
2. Walk through doing the task, and note each point where you must pick: a missing value, format, name or rule; words with two readings; statements that conflict with each other or with the code; what happens on failure and at the edges.
3. For something new, walk through its first real use: who comes, and what they see, enter, search and get. Ask about content and behaviour before the stack.
4. Keep a point only if two sensible answers lead to different work and only the person holds the answer. Points that the task marks as open come first, then the costliest wrong guess. For a clear task, ask nothing.
5. Put one decision in each question, in the task's own nouns. Give concrete options, your recommendation, and what depends on the answer. Leave out a question that would fit any task.`;
