// Repeated here so that it shows inside the shell.
export { default } from '../not-found';
