// The bundler gives each example as its text.
declare module "*.glsl" {
  const text: string;
  export default text;
}
declare module "*.frag" {
  const text: string;
  export default text;
}
declare module "*.comp" {
  const text: string;
  export default text;
}
declare module "*.hlsl" {
  const text: string;
  export default text;
}
declare module "*.wat" {
  const text: string;
  export default text;
}
