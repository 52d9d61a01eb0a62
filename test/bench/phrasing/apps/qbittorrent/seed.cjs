// Writes a profile with five paused, trackerless torrents. Peer discovery is off and no peer port is opened.
const fs = require('node:fs'),
  path = require('node:path'),
  crypto = require('node:crypto');
const [data, port] = process.argv.slice(2),
  { username, password } = require('./vars.json');
const put = (f, c) => {
  f = path.join(data, f);
  fs.mkdirSync(path.dirname(f), { recursive: true });
  fs.writeFileSync(f, c);
};
const cat = (...p) => Buffer.concat(p.map((x) => Buffer.from(x))),
  sha = (b) => crypto.createHash('sha1').update(b).digest();
const ben = (v) =>
  typeof v === 'number'
    ? cat(`i${v}e`)
    : typeof v === 'string' || Buffer.isBuffer(v)
      ? cat(`${Buffer.byteLength(v)}:`, v)
      : Array.isArray(v)
        ? cat('l', ...v.map(ben), 'e')
        : cat(
            'd',
            ...Object.keys(v)
              .sort()
              .flatMap((k) => [ben(k), ben(v[k])]),
            'e',
          );
const queue = [];
for (const [name, category, tags, done, comment, files] of [
  [
    'Alpine Trail Maps',
    'maps',
    ['offline'],
    true,
    'Surveyed in summer 2022',
    { 'north.gpx': 256, 'south.gpx': 192, 'legend.txt': 64 },
  ],
  [
    'Birdsong Recordings',
    'audio',
    ['archive'],
    true,
    'Recorded at dawn near the lake',
    { 'robin.ogg': 1024, 'wren.ogg': 2048 },
  ],
  ['Coastal Charts', 'maps', [], false, 'Not for navigation', { 'bay.png': 512, 'harbour.png': 512 }],
  ['Lecture Slides', '', ['archive'], false, 'Spring term', { 'week1.pdf': 64, 'week2.pdf': 64 }],
  ['Weather Logs', '', [], false, 'Hourly readings', { '2021.csv': 128, '2022.csv': 128 }],
]) {
  const list = Object.entries(files),
    n = list.reduce((s, [, k]) => s + k, 0) / 64;
  const info = {
    name,
    'piece length': 65536,
    private: 1,
    pieces: cat(...Array(n).fill(sha(Buffer.alloc(65536)))),
    files: list.map(([f, k]) => ({ length: k * 1024, path: [f] })),
  };
  const hash = sha(ben(info)),
    id = hash.toString('hex');
  if (done) for (const [f, k] of list) put(`downloads/${name}/${f}`, Buffer.alloc(k * 1024));
  else queue.push(id);
  put(`qBittorrent/data/BT_backup/${id}.torrent`, ben({ info, comment }));
  put(
    `qBittorrent/data/BT_backup/${id}.fastresume`,
    ben({
      'file-format': 'libtorrent resume file',
      'file-version': 1,
      'info-hash': hash,
      name,
      paused: 1,
      auto_managed: 0,
      added_time: 1700000000,
      save_path: `${data}/downloads`,
      pieces: Buffer.alloc(n, +done),
      'qBt-savePath': `${data}/downloads`,
      'qBt-category': category,
      'qBt-tags': tags,
      'qBt-seedStatus': +done,
    }),
  );
}
put('qBittorrent/data/BT_backup/queue', `${queue.join('\n')}\n`);
put('qBittorrent/config/categories.json', JSON.stringify({ audio: { save_path: '' }, maps: { save_path: '' } }));
const salt = crypto.randomBytes(16),
  key = crypto.pbkdf2Sync(password, salt, 100000, 64, 'sha512');
put(
  'qBittorrent/config/qBittorrent.conf',
  String.raw`[LegalNotice]
Accepted=true
[Meta]
MigrationVersion=4
[BitTorrent]
Session\DHTEnabled=false
Session\LSDEnabled=false
Session\PeXEnabled=false
Session\Interface=none0
Session\Port=${port}
Session\DefaultSavePath=${data}/downloads
Session\Tags=archive, offline
[Network]
PortForwardingEnabled=false
[Preferences]
General\Locale=en
Connection\ResolvePeerCountries=false
WebUI\Address=127.0.0.1
WebUI\Port=${port}
WebUI\UseUPnP=false
WebUI\MaxAuthenticationFailCount=0
WebUI\Username=${username}
WebUI\Password_PBKDF2="@ByteArray(${salt.toString('base64')}:${key.toString('base64')})"
`,
);
