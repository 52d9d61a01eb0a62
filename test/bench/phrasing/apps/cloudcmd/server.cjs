const [root, port] = process.argv.slice(2);
const app = require('express')();
const server = require('node:http').createServer(app);
const socket = new (require('socket.io').Server)(server);
import(require.resolve('cloudcmd')).then(({ default: cloudcmd }) => {
  app.use(
    cloudcmd({ socket, config: { root, online: false, contact: false, console: false, terminal: false, log: false } }),
  );
  server.listen(port, '127.0.0.1');
});
