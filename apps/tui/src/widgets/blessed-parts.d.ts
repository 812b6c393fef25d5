// The files of blessed that are imported by themselves, which its published types leave out.

declare module "blessed/lib/widgets/screen.js" {
  export { screen as default } from "blessed";
}

declare module "blessed/lib/widgets/box.js" {
  export { box as default } from "blessed";
}

declare module "blessed/lib/unicode.js" {
  const unicode: { blessed?: { screen: unknown } };
  export default unicode;
}

declare module "blessed/lib/tput.js" {
  const Tput: { ipaths: string[] };
  export default Tput;
}
