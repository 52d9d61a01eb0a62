// Writes a Homebridge storage folder, with two made-up plugins, into the current directory.
const fs = require('node:fs'),
  path = require('node:path'),
  { pbkdf2Sync } = require('node:crypto');
const { username, password } = require('./vars.json');
const [port, app] = process.argv.slice(2);
const write = (file, value) => {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify(value, null, 4));
};

write(
  'auth.json',
  [
    [username, 'Ingrid Solberg', true],
    ['tomas', 'Tomas Reyes', false],
    ['sitter', 'House Sitter', false],
  ].map(([username, name, admin], i) => ({
    id: i + 1,
    username,
    name,
    admin,
    salt: username,
    hashedPassword: pbkdf2Sync(password, username, 1000, 64, 'sha512').toString('hex'),
  })),
);

write('config.json', {
  bridge: { name: 'Maple House', username: '0E:21:43:65:87:A9', port: 51826, pin: '031-45-154' },
  accessories: [],
  platforms: [
    {
      platform: 'config',
      name: 'Config',
      host: '127.0.0.1',
      port: +port,
      auth: 'form',
      lang: 'en',
      lightingMode: 'light',
      scheduledBackupDisable: true,
      enableMdnsAdvertise: false,
      homebridgePackagePath: `${app}/node_modules/homebridge`,
      linux: { restart: 'true', shutdown: 'true' },
    },
    { platform: 'Sprinklers', name: 'Back Garden', minutes: 15, soil: 'Loam', skipRain: false },
    { platform: 'Doorbell', name: 'Front Door', chime: 'Ding dong' },
  ],
});

for (const [id, displayName, version, pluginAlias, properties] of [
  [
    'sprinklers',
    'Garden Sprinklers',
    '2.3.1',
    'Sprinklers',
    {
      minutes: { title: 'Watering Time (minutes)', type: 'integer' },
      soil: { title: 'Soil Type', type: 'string', enum: ['Clay', 'Loam', 'Sand'] },
      skipRain: { title: 'Skip watering after rain', type: 'boolean' },
    },
  ],
  ['doorbell', 'Porch Doorbell', '1.0.4', 'Doorbell', { chime: { title: 'Chime', type: 'string' } }],
]) {
  const name = `homebridge-acme-${id}`;
  write(`plugins/${name}/package.json`, { name, displayName, version, private: true, keywords: ['homebridge-plugin'] });
  write(`plugins/${name}/config.schema.json`, {
    pluginAlias,
    pluginType: 'platform',
    singular: true,
    schema: { type: 'object', properties: { name: { title: 'Name', type: 'string', required: true }, ...properties } },
  });
}
fs.writeFileSync('homebridge.log', '[Back Garden] Watering finished\n[Front Door] Button pressed\n');
