// The UI has no setting that turns off its update checks, so every outgoing connection fails before it starts.
require('node:net').Socket.prototype.connect = function () {
  this.connecting = true;
  setImmediate(() => this.destroy(new Error('offline')));
  return this;
};
