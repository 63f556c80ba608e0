export class CommandError extends Error {
  /**
   * @param {string} message
   * @param {1 | 2} status As shale's: 1 if the shader is refused, 2 for wrong usage or a file that cannot be used.
   */
  constructor(message, status = 2) {
    super(message);
    this.status = status;
  }
}
