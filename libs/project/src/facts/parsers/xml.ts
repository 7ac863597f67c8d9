export { parseXml } from '@rgrove/parse-xml';
