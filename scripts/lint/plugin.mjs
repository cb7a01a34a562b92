import { importOrder } from './import-order.mjs';
import { tableStores } from './table-stores.mjs';

export default {
  meta: { name: 'handrail' },
  rules: { 'import-order': importOrder, 'table-stores': tableStores },
};
