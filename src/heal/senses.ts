// The words by which a rename is told from a change of meaning, in the commonest languages of apps.

const SPACED_SCRIPT = /^[\p{sc=Latin}\p{sc=Cyrillic}]/u;

/** A stem starts a word, and with a full stop is a whole word. `_` is a space that may be left out. */
function patternOf(stem: string): string {
  if (!SPACED_SCRIPT.test(stem)) return stem;
  return `(?<!\\p{L})${stem.replace(/_/g, ' ?').replace(/\.$/, '(?!\\p{L})')}`;
}

const stems = (list: string): RegExp => new RegExp(list.trim().split(/\s+/).map(patternOf).join('|'), 'u');

/** A name may not gain or lose one of these. */
export const SENSES = {
  destroys: stems(`
    delet remov eras destroy purg wipe drop. discard trash bin. clear. empty. reset revok terminat ban. kill.
    lösch entfern leeren verwerf zurücksetz supprim effac retir vider elimin borr quitar vaciar exclu apagar
    rimuov cancella verwijder wissen usuń ta_bort radera удал очист 削除 消去 删除 刪除 移除 清空 삭제`),
  retreats: stems(`
    cancel. cancelar abort back. previous prev. undo revert dismiss close. skip. later.
    abbrech zurück. schließ annul retour précédent fermer volver atrás anterior cerrar voltar fechar
    indietro chiudi terug sluiten anuluj avbryt отмен назад закры キャンセル 戻る 閉じる 取消 返回 关闭 취소`),
  refuses: stems(`
    no. not. don't dont. never without reject declin deny refus disapprov disagree disallow block.
    nein. nicht. ablehn non. rejet rechaz não. recus rifiut nee. weiger нет. не. отклон いいえ 拒否 拒绝 不`),
  'is provisional': stems(`
    draft preview test. trial
    entwurf vorschau brouillon aperçu borrador rascunho bozza черновик 下書き 草稿`),
  'is for good': stems('forever permanent force. endgültig définitiv'),
  'signs out': stems(`
    log_out log_off sign_out sign_off
    abmeld ausloggen déconne cerrar_sesión salir. sair. esci. uitlog afmeld выйти выход ログアウト 退出 登出 로그아웃`),
};

export const EVERYTHING = stems('all. every alle. alles. tous. tout. todos. todo. tutti. все. すべて 全部');
export const SPENDING = stems('pay. buy. purchas charge. donat');
export const ABOUT_MONEY = stems(
  'pay buy purchas order check_out checkout charge donat subscri book upgrade cart basket bag.',
);
export const GOING_AHEAD = stems(`
  ok. yes. save submit send confirm accept approve apply continue next. add. create publish keep. restore edit.
  update buy. pay. log_in sign_in`);

export const NEGATING_PREFIXES = ['un', 'dis', 'de', 'non'];

/** Words of different groups in one line exclude each other. */
export const RIVALS = [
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
