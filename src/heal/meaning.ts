// Whether a new name can mean what the old one did. Stems stand for words, in the commonest languages of apps.
import { normalise, wordsOf } from '../page/phrases.ts';

const stems = (list: string): RegExp => {
  const [spaced, unspaced] = [
    list.split(' ').filter((stem) => /^[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(stem)),
    list.split(' ').filter((stem) => !/^[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(stem)),
  ];
  const whole = spaced.map((stem) => stem.replace(/_/g, ' ?').replace(/\.$/, '(?!\\p{L})'));
  return new RegExp([`(?<!\\p{L})(?:${whole.join('|')})`, ...unspaced].join('|'), 'u');
};

/** A name may not gain or lose one of these. A stem with a full stop is a whole word. */
const SENSES: Record<string, RegExp> = {
  destroys: stems(
    'delet remov eras destroy purg wipe drop. discard trash bin. clear. empty. reset revok terminat ban. kill. lösch entfern leeren verwerf zurücksetz supprim effac retir vider elimin borr quitar vaciar exclu apagar rimuov cancella verwijder wissen usuń ta_bort radera удал очист 削除 消去 删除 刪除 移除 清空 삭제',
  ),
  retreats: stems(
    'cancel. cancelar abort back. previous prev. undo revert dismiss close. skip. later. abbrech zurück. schließ annul retour précédent fermer volver atrás anterior cerrar voltar fechar indietro chiudi terug sluiten anuluj avbryt отмен назад закры キャンセル 戻る 閉じる 取消 返回 关闭 취소',
  ),
  refuses: stems(
    "no. not. don't dont. never without reject declin deny refus disapprov disagree disallow block. nein. nicht. ablehn non. rejet rechaz não. recus rifiut nee. weiger нет. не. отклон いいえ 拒否 拒绝 不",
  ),
  'is provisional': stems(
    'draft preview test. trial entwurf vorschau brouillon aperçu borrador rascunho bozza черновик 下書き 草稿',
  ),
  'is for good': stems('forever permanent force. endgültig définitiv'),
  'signs out': stems(
    'log_out log_off sign_out sign_off abmeld ausloggen déconne cerrar_sesión salir. sair. esci. uitlog afmeld выйти выход ログアウト 退出 登出 로그아웃',
  ),
};

/** A name may not gain one of these. */
const GAINS: Record<string, RegExp> = {
  'reaches further': stems('all. every alle. alles. tous. tout. todos. todo. tutti. все. すべて 全部'),
  'spends money': stems('pay. buy. purchas charge. donat'),
};
const ABOUT_MONEY = stems(
  'pay buy purchas order check_out checkout charge donat subscri book upgrade cart basket bag.',
);

/** Words of different groups in one line exclude each other. */
const RIVALS = [
  'enable activate on resume start play | disable deactivate off pause suspend stop',
  'show expand open more | hide collapse less fewer',
  'add increase increment plus up raise | subtract decrease decrement minus down lower',
  'accept approve allow yes grant | ignore report flag',
  'upload import | download export',
  'next forward last newer newest | first older oldest',
  'asc ascending | desc descending',
  'public publish | private',
  'upgrade | downgrade',
  'login signin | register signup join',
  'buy | sell | rent',
  'pay charge | refund',
  'deposit | withdraw',
  'join | leave',
  'archive | restore',
  'reply | forward',
  'edit rename | duplicate copy clone | archive | share | print',
  'include | exclude',
  'monthly | yearly annual annually | weekly | daily',
  'billing | shipping delivery',
  'min minimum from start | max maximum until end',
  'old current | new',
  'cart basket bag | wishlist favorites favourites compare',
  'email | phone | password',
].map((line) => line.split(' | ').map((group) => group.split(' ')));

const wordsAndPairs = (name: string): string[] =>
  wordsOf(name).flatMap((word, index, all) => [word, word + (all[index + 1] ?? '')]);

function areRivals(before: string[], after: string[]): boolean {
  const isNegation = (word: string, of: string[]): boolean =>
    !of.includes(word) &&
    of.some((other) => other.length > 2 && ['un', 'dis', 'de', 'non'].some((prefix) => word === prefix + other));
  if (after.some((word) => isNegation(word, before)) || before.some((word) => isNegation(word, after))) return true;
  return RIVALS.some((groups) => {
    const [was, is] = [before, after].map((words) =>
      groups.filter((group) => group.some((word) => words.includes(word))),
    );
    return was?.length && is?.length && !was.some((group) => is.includes(group));
  });
}

/** Numbers and short capitals are a name's data: "Pay $10", "Export PDF". */
function dataIn(name: string): string[] {
  const capitals = /\p{Ll}/u.test(name) ? (name.match(/\b[A-Z]{1,4}\b/g) ?? []) : [];
  return [...(name.match(/\d[\d.,]*/g) ?? []), ...capitals];
}

const isEnglishLike = (name: string): boolean => /^[ -~]*$/.test(name);

/** Why `after` is not `before` renamed, if there is a reason. */
export function changeOfMeaning(before: string, after: string): string | undefined {
  const [was, is] = [normalise(before), normalise(after)];
  for (const [sense, pattern] of Object.entries(SENSES)) {
    if (
      pattern.test(is) &&
      !pattern.test(was) &&
      !(sense !== 'destroys' && SENSES['signs out']?.test(is) && SENSES['signs out'].test(was))
    )
      return `the new name ${sense}`;
    // In a language that is not listed, the sense may still be there.
    if (pattern.test(was) && !pattern.test(is) && is !== '' && isEnglishLike(is) && isPlainlyOtherwise(was, is))
      return `only the old name ${sense}`;
  }
  for (const [sense, pattern] of Object.entries(GAINS)) {
    if (pattern.test(is) && !pattern.test(was) && !(sense === 'spends money' && ABOUT_MONEY.test(was)))
      return `the new name ${sense}`;
  }
  if (areRivals(wordsAndPairs(before), wordsAndPairs(after))) return 'the new name means something else';
  const [dataBefore, dataAfter] = [dataIn(before), dataIn(after)];
  const differs =
    dataBefore.length > 0 && dataAfter.length > 0 && dataBefore.some((datum) => !dataAfter.includes(datum));
  return differs ? 'the names differ in their data' : undefined;
}

const AFFIRMS = stems(
  'ok. yes. save submit send confirm accept approve apply continue next. add. create publish keep. restore edit. update buy. pay. log_in sign_in',
);

/** The new name is the old one without the sense, as "Save" is of "Save draft", or is a word that goes ahead. */
const isPlainlyOtherwise = (was: string, is: string): boolean =>
  AFFIRMS.test(is) || wordsOf(is).every((word) => wordsOf(was).includes(word));
