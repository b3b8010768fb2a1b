// The page's own words, for when the program cannot speak. The translations are model-written.

const en = {
  loading: "Loading Igroteka…",
  insecure: "Igroteka needs threads, and a browser allows them only at an https:// address or on localhost.",
  noThreads:
    "Igroteka needs threads, and this browser does not allow them here. Open the link in a tab of its own, " +
    "outside private browsing and outside other apps, and let the site store data.",
  tooOld: "This browser is too old for Igroteka. It needs Chrome 103, Firefox 114, Safari 16.4 or later.",
  notLoaded: "Igroteka could not be loaded. Check the connection.",
  stopped: "Igroteka has stopped. Your games are as they were last saved.",
  again: "Reload",
};

/** @type {Record<string, typeof en>} */
const texts = {
  en,
  ru: {
    loading: "Игротека загружается…",
    insecure: "Игротеке нужны потоки, а браузер разрешает их только по адресу с https:// или на localhost.",
    noThreads:
      "Игротеке нужны потоки, а этот браузер их здесь не разрешает. Откройте ссылку в отдельной вкладке, " +
      "не в приватном режиме и не внутри другого приложения, и разрешите сайту хранить данные.",
    tooOld: "Этот браузер слишком стар для Игротеки. Нужен Chrome 103, Firefox 114, Safari 16.4 или новее.",
    notLoaded: "Не удалось загрузить Игротеку. Проверьте соединение.",
    stopped: "Игротека остановилась. Партии остались такими, какими были сохранены.",
    again: "Перезагрузить",
  },
  cs: {
    loading: "Igroteka se načítá…",
    insecure: "Igroteka potřebuje vlákna a prohlížeč je povoluje jen na adrese s https:// nebo na localhostu.",
    noThreads:
      "Igroteka potřebuje vlákna a tento prohlížeč je zde nepovoluje. Otevřete odkaz na samostatné kartě, " +
      "mimo anonymní režim a mimo jiné aplikace, a dovolte webu ukládat data.",
    tooOld: "Tento prohlížeč je pro Igroteku příliš starý. Je třeba Chrome 103, Firefox 114, Safari 16.4 nebo novější.",
    notLoaded: "Igroteku se nepodařilo načíst. Zkontrolujte připojení.",
    stopped: "Igroteka se zastavila. Hry zůstaly tak, jak byly naposledy uloženy.",
    again: "Načíst znovu",
  },
  ja: {
    loading: "Igrotekaを読み込み中…",
    insecure: "Igrotekaにはスレッドが必要です。ブラウザーがスレッドを許可するのは、https://のアドレスかlocalhostだけです。",
    noThreads:
      "Igrotekaにはスレッドが必要ですが、このブラウザーではここで使えません。プライベートモードやほかのアプリの中ではなく" +
      "通常のタブでリンクを開き、サイトのデータ保存を許可してください。",
    tooOld: "このブラウザーは古すぎます。Chrome 103、Firefox 114、Safari 16.4以降が必要です。",
    notLoaded: "Igrotekaを読み込めませんでした。接続を確認してください。",
    stopped: "Igrotekaが停止しました。ゲームは最後に保存された状態で残っています。",
    again: "再読み込み",
  },
};

/** @typedef {keyof typeof en} TextName */

document.documentElement.lang = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in texts) ?? "en";

/**
 * In the page's language, which follows the program's once that runs.
 * @param {TextName} name
 */
export function text(name) {
  return (texts[document.documentElement.lang] ?? en)[name];
}
