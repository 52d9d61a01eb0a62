// Model-written. A label that is not listed counts as data, and is never renamed.
export const LANGUAGES = ['German', 'Spanish', 'Finnish', 'Turkish', 'Japanese'];

/** The label | other wordings of it | its translations, in the order of LANGUAGES. */
const TABLE = `
Add to cart | Add to bag, Add to basket, Put in cart, Add | In den Warenkorb, Añadir al carrito, Lisää ostoskoriin, Sepete ekle, カートに入れる
Cart | Bag, Basket, My cart, View cart | Warenkorb, Carrito, Ostoskori, Sepet, カート
Check out | Checkout, Proceed to checkout, Continue to payment, Go to checkout | Zur Kasse, Tramitar pedido, Kassalle, Ödemeye geç, レジに進む
Place order | Complete purchase, Order now, Confirm order, Submit order | Jetzt bestellen, Realizar pedido, Tee tilaus, Siparişi ver, 注文を確定する
Remove | Delete, Remove item, Take out, Remove from cart | Entfernen, Quitar, Poista, Kaldır, 削除
Quantity | Qty, How many, Number of items | Menge, Cantidad, Määrä, Adet, 数量
Sort by | Order by, Sort, Sorting | Sortieren nach, Ordenar por, Järjestä, Sırala, 並べ替え
Search products | Find a product, What are you looking for?, Search the shop | Produkte suchen, Buscar productos, Hae tuotteita, Ürün ara, 商品を検索
Search | Find, Go, Look up | Suchen, Buscar, Hae, Ara, 検索
Full name | Name, Recipient, First and last name | Vollständiger Name, Nombre completo, Koko nimi, Ad soyad, 氏名
Street | Address, Street address, Address line 1 | Straße, Calle, Katuosoite, Sokak, 番地
City | Town, Town or city, Locality | Stadt, Ciudad, Kaupunki, Şehir, 市区町村
Postcode | ZIP code, Postal code, ZIP | Postleitzahl, Código postal, Postinumero, Posta kodu, 郵便番号
Country | Country or region, Ship to, Destination | Land, País, Maa, Ülke, 国
Gift wrap | Wrap as a gift, This is a present, Add gift wrapping | Geschenkverpackung, Envolver para regalo, Lahjapaketointi, Hediye paketi, ギフト包装
Username | User name, Login name, Account, Username or email | Benutzername, Usuario, Käyttäjätunnus, Kullanıcı adı, ユーザー名
Username or Email Address | Email or username, Account name, Login | Benutzername oder E-Mail-Adresse, Usuario o correo, Käyttäjätunnus tai sähköposti, Kullanıcı adı veya e-posta, ユーザー名またはメールアドレス
Password | Your password, Passphrase, Enter password | Passwort, Contraseña, Salasana, Parola, パスワード
Password: | Your password, Passphrase, Server password | Passwort:, Contraseña:, Salasana:, Parola:, パスワード:
Log in | Sign in, Login, Continue, Enter | Anmelden, Iniciar sesión, Kirjaudu sisään, Giriş yap, ログイン
Login | Sign in, Log in, Member login | Anmelden, Iniciar sesión, Kirjaudu sisään, Giriş yap, ログイン
Sign In | Log in, Login, Sign in to your account | Anmelden, Iniciar sesión, Kirjaudu sisään, Giriş yap, サインイン
Logout | Sign out, Log off, End session | Abmelden, Cerrar sesión, Kirjaudu ulos, Çıkış yap, ログアウト
Sign Out | Log out, Logout, End session | Abmelden, Cerrar sesión, Kirjaudu ulos, Çıkış yap, サインアウト
Remember This Device | Keep me signed in, Remember me, Stay logged in | Dieses Gerät merken, Recordar este dispositivo, Muista tämä laite, Bu aygıtı hatırla, このデバイスを記憶
New task | Task title, What needs doing?, Title | Neue Aufgabe, Nueva tarea, Uusi tehtävä, Yeni görev, 新しいタスク
Priority | Urgency, Importance, Priority level | Priorität, Prioridad, Tärkeys, Öncelik, 優先度
Add task | Create task, Add, Save task, Add to board | Aufgabe hinzufügen, Añadir tarea, Lisää tehtävä, Görev ekle, タスクを追加
Clear | Reset, Start over | Leeren, Limpiar, Tyhjennä, Temizle, クリア
Mark done | Complete, Done, Mark as complete, Finish | Erledigt, Marcar como hecha, Merkitse tehdyksi, Tamamlandı, 完了にする
Delete | Remove, Delete task, Move to trash | Löschen, Eliminar, Poista, Sil, 削除
Yes, delete | Delete it, Remove task, Confirm, Confirm deletion | Ja löschen, Sí eliminar, Kyllä poista, Evet sil, 削除する
Cancel | Never mind, Go back | Abbrechen, Cancelar, Peruuta, İptal, キャンセル
People | Members, Team, Collaborators | Personen, Personas, Ihmiset, Kişiler, メンバー
Settings | Preferences, Options, Configuration | Einstellungen, Ajustes, Asetukset, Ayarlar, 設定
Email address | Email, Work email, Who do you want to invite? | E-Mail-Adresse, Correo electrónico, Sähköpostiosoite, E-posta adresi, メールアドレス
Email | Email address, Your email, E-mail | E-Mail, Correo electrónico, Sähköposti, E-posta, メール
Role | Access level, Permission, Can | Rolle, Rol, Rooli, Yetki, 役割
Send invite | Invite, Send invitation, Add member | Einladung senden, Enviar invitación, Lähetä kutsu, Davet gönder, 招待を送信
Board name | Name, Title, Name of this board | Name des Boards, Nombre del tablero, Taulun nimi, Pano adı, ボード名
Email me a summary | Send me a digest, Summary emails, Keep me posted | Zusammenfassung per E-Mail, Enviarme un resumen, Lähetä minulle yhteenveto, Bana özet gönder, 概要をメールで受け取る
Save | Save changes, Apply, Update, Done | Speichern, Guardar, Tallenna, Kaydet, 保存
Undo | Revert, Discard changes | Rückgängig, Deshacer, Kumoa, Geri al, 元に戻す
Bookmark | Save, Save story, Read later, Add to reading list | Merken, Guardar, Tallenna, Yer imi ekle, ブックマーク
Read more | Continue reading, Full story, Open | Weiterlesen, Leer más, Lue lisää, Devamını oku, 続きを読む
Your name | Name, Display name, Sign as | Dein Name, Tu nombre, Nimesi, Adınız, お名前
Comment | Your comment, Message, What do you think? | Kommentar, Comentario, Kommentti, Yorum, コメント
Post comment | Send, Submit, Add comment, Publish | Kommentar senden, Publicar comentario, Lähetä kommentti, Yorum gönder, コメントを投稿
Newsletter | Morning letter, Get our emails, Daily briefing | Rundbrief, Boletín, Uutiskirje, Bülten, ニュースレター
I accept the terms | I agree to the terms, Accept terms and conditions, I have read the terms | Ich akzeptiere die Bedingungen, Acepto las condiciones, Hyväksyn ehdot, Koşulları kabul ediyorum, 規約に同意する
Subscribe | Sign up, Sign me up, Join the list | Abonnieren, Suscribirse, Tilaa, Abone ol, 購読する
Unsubscribe | Leave the list, Stop emails | Abbestellen, Darse de baja, Peru tilaus, Abonelikten çık, 購読を解除
Show forecast | Forecast, See the forecast, Today's weather | Vorhersage anzeigen, Ver pronóstico, Näytä ennuste, Tahmini göster, 予報を表示
Explore | Discover, Browse, Explore projects | Erkunden, Explorar, Tutki, Keşfet, エクスプローラー
Issues | Tickets, Bugs and tasks, Issue tracker | Probleme, Incidencias, Ongelmat, Konular, イシュー
Label | Labels, Tag, Filter by label | Kennzeichen, Etiqueta, Tunniste, Etiket, ラベル
Search repos… | Find a repository, Filter repositories, Search | Repositorys durchsuchen, Buscar repositorios, Etsi repoja, Depoları ara, リポジトリを検索
Location | Where you live, City, Based in | Standort, Ubicación, Sijainti, Konum, 場所
Biography | About you, Bio, Short description | Biografie, Biografía, Elämäkerta, Biyografi, 経歴
Update Profile | Save profile, Save changes, Save | Profil aktualisieren, Actualizar perfil, Päivitä profiili, Profili güncelle, プロフィールを更新
Search Packages | Find a package, Search, Search the registry | Pakete suchen, Buscar paquetes, Hae paketteja, Paket ara, パッケージを検索
Dependencies | Requires, Deps, Depends on | Abhängigkeiten, Dependencias, Riippuvuudet, Bağımlılıklar, 依存関係
Versions | Releases, History, Published versions | Versionen, Versiones, Versiot, Sürümler, バージョン
Uplinks | Upstreams, Remote registries, Mirrors | Upstream-Quellen, Remotos, Ylävirrat, Üst bağlantılar, アップリンク
Go to the home page | Home, Back to home, Return to the start page | Zur Startseite, Ir a la página de inicio, Siirry etusivulle, Ana sayfaya git, ホームへ
Close | Dismiss, Done, Got it | Schließen, Cerrar, Sulje, Kapat, 閉じる
Running | Active, Sessions, Running now | Laufend, En ejecución, Käynnissä, Çalışan, 実行中
Clusters | Parallel, Compute, Cluster list | Rechnerverbünde, Clústeres, Klusterit, Kümeler, クラスタ
New | Create, Add, New item | Neu, Nuevo, Uusi, Yeni, 新規
Folder | Directory, New folder | Ordner, Carpeta, Kansio, Klasör, フォルダ
Cell | Cells, Run | Zelle, Celda, Solu, Hücre, セル
Run All | Run all cells, Execute all, Run everything | Alle ausführen, Ejecutar todo, Suorita kaikki, Tümünü çalıştır, すべて実行`;

export const LABELS = new Map(
  TABLE.trim()
    .split('\n')
    .map((line) => line.split(' | '))
    .map(([label, wordings, translations]) => [
      label,
      { wordings: wordings.split(', '), translations: translations.split(', ') },
    ]),
);

/** What might take the place of a control that has gone. None does the job of any label above. */
export const DECOYS = {
  buttons: [
    'Notify me',
    'Share',
    'Request a quote',
    'Contact sales',
    'Start trial',
    'Follow',
    'Archive',
    'Export',
    'Pin',
  ],
  fields: ['Company', 'Phone', 'Promo code', 'Referral', 'Nickname', 'Department', 'Notes'],
};
