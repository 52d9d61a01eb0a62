// Just enough IMAP for Roundcube to log in: one account and a few empty folders.
const { username, password } = require('./vars.json');
const folders = ['INBOX', 'Drafts', 'Sent', 'Junk', 'Trash', 'Newsletters', 'Projects', 'Receipts'];
require('node:net')
  .createServer((socket) => {
    const say = (line) => socket.write(`${line}\r\n`);
    say('* OK [CAPABILITY IMAP4rev1] ready');
    require('node:readline')
      .createInterface({ input: socket })
      .on('error', () => {})
      .on('line', (line) => {
        const [tag, command, a, b] = line.replaceAll('"', '').split(' ');
        if (command === 'LOGIN' && (a !== username || b !== password)) return say(`${tag} NO wrong password`);
        if (command === 'CAPABILITY') say('* CAPABILITY IMAP4rev1');
        if (command === 'LIST' || command === 'LSUB')
          for (const name of b ? folders.filter((f) => /[*%]$/.test(b) || f === b) : [''])
            say(`* ${command} () "/" "${name}"`);
        if (command === 'SELECT') say('* 0 EXISTS');
        if (command === 'STATUS') say(`* STATUS "${a}" (MESSAGES 0 UNSEEN 0)`);
        if (/ SEARCH /.test(line)) say('* SEARCH');
        if (command === 'LOGOUT') say('* BYE');
        say(`${tag} OK done`);
      });
  })
  .listen(process.argv[2]);
