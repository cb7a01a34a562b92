import { ManyToOne, MetadataStorage, PrimaryKey, Property, type PropertyOptions } from '@mikro-orm/core';

type ColumnType = 'text' | 'text[]' | 'uuid' | 'integer' | 'double' | 'boolean' | 'datetime' | 'json';
type Options = PropertyOptions<object>;

// Times keep milliseconds only, so that they compare equal after a trip through JavaScript.
const typed = (type: ColumnType): Options =>
  type === 'text[]' ? { type: 'string[]' } : { type, ...(type === 'datetime' && { length: 3 }) };

// No compiler here emits decorator metadata, so each column states its type.
export const Column = (type: ColumnType, options: Options = {}) =>
  Property({ ...typed(type), ...options }) as PropertyDecorator;

export const NullableColumn = (type: ColumnType, options: Options = {}) =>
  Column(type, { nullable: true, ...options });

export const KeyColumn = (type: 'text' | 'uuid') => PrimaryKey({ type }) as PropertyDecorator;

/**
 * Keeps an entity's fields plain, where the ORM would make each an accessor, which is slow for a wide or busy table.
 * Changes are still written by a flush. But a query no longer notices them, so one in a transaction must flush first.
 */
export const PlainFields = (): ClassDecorator => (entity) => {
  const { properties } = MetadataStorage.getMetadataFromDecorator(entity);
  for (const property of Object.values(properties as Record<string, Options>)) property.trackChanges = false;
};

/** Set by the database's clock on insert. */
export const InsertedAtColumn = () => Column('datetime', { defaultRaw: 'clock_timestamp()' });

/** A foreign key held as a plain id, so that features need not import each other's entities. */
export const ReferenceColumn = (
  entity: string,
  fieldName: string,
  options: { nullable?: boolean; primary?: boolean } = {},
) => ManyToOne(entity, { fieldName, mapToPk: true, deleteRule: 'cascade', ...options }) as PropertyDecorator;

export const WorkspaceColumn = (options: { nullable?: boolean; primary?: boolean } = {}) =>
  ReferenceColumn('Workspace', 'workspace_id', options);
