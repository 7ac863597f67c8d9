import type { Passage } from './passage';
import { FUNCTION_WORDS, wordSet } from './words';

/** Common words of other languages in Latin script, none of them common in English. */
const FOREIGN_WORDS = wordSet(`
  un una uno unos el la los las del para por con que y mi de en crear crea hacer haz quiero necesito
  une le les des du pour avec et dans mon ma mes je moi est sur faire fais créer crée veux
  ein eine einen einem der das und für mit ich mir meine meinen nicht von zu im erstelle baue bitte
  um uma não meu minha criar crie fazer faça quero em
  il di che della gli sito voglio een het voor van maak mijn ik och att för ett skapa og til lav
  dla się na stwórz zrób napisz stronę bir için ve ile yap oluştur yang untuk dengan buat buatkan
  saya một cho tôi tạo của pentru și vytvoř tee luo egy és`);

/** Statistical detectors misjudge text as short as a task, so this counts telltale words. */
export function isEnglish({ words }: Passage): boolean {
  let [english, foreign, latinLetters, otherLetters] = [0, 0, 0, 0];
  for (const { plain } of words) {
    const isAscii = /^[ -~]+$/.test(plain);
    if (!isAscii && /(?!\p{Script=Latin})\p{L}/u.test(plain)) otherLetters += plain.length;
    else latinLetters += plain.length;
    if (FUNCTION_WORDS.has(plain)) english++;
    else if (FOREIGN_WORDS.has(plain)) foreign++;
    else if (!isAscii) foreign += 0.5;
  }
  const isOtherScript = otherLetters > latinLetters || (otherLetters > 0 && english === 0);
  return !isOtherScript && (foreign < 1 || foreign <= english);
}
