import { Entity } from '@mikro-orm/core';
import { Field, InputType, ObjectType } from 'type-graphql';
import { Column, NullableColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { Secret } from '../../platform/graphql/directives.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { VERSION, versionOf } from '../../platform/versions.ts';

const BASE_URL = 'The address of an OpenAI-compatible API, such as `https://models.example.com/v1`.';
const MODEL = "The model's name there. It must be able to call tools.";

/** The encryption context includes the address, so a stored key opens only for the address that it was saved for. */
export const modelKeyContext = (workspaceId: string, baseUrl: string) =>
  `assistant:${workspaceId}:${baseUrl}`;

@Entity()
@ObjectType(doc("The model behind a workspace's assistant. Its key is never read back."))
export class AssistantModel {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;

  @Column('text') @Field(() => String, doc(BASE_URL)) baseUrl!: string;
  @Column('text') @Field(() => String, doc(MODEL)) model!: string;
  @NullableColumn('text') sealedKey: string | null = null;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When its key was saved. Null if it has none.'))
  keySavedAt: Date | null = null;

  @Field(() => String, VERSION)
  get version(): string {
    return versionOf(this.baseUrl, this.model, this.keySavedAt);
  }
}

@InputType(doc('A model for the assistant.'))
export class AssistantModelInput {
  @Field(() => String, doc(BASE_URL)) baseUrl!: string;
  @Field(() => String, doc(MODEL)) model!: string;

  @Secret()
  @Field(
    () => String,
    maybe('Sent as a bearer token. Left out, the stored key stays, unless the address changes.'),
  )
  apiKey?: string | null;
}
