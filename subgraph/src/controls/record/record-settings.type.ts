import { Field, Int, ObjectType } from 'type-graphql';
import { doc } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import { VERSION } from '../../platform/versions.ts';

@ObjectType(doc('What the record keeps of each call, and for how long.'))
export class RecordSettings {
  @Field(() => Boolean, doc("Whether a new entry holds the call's masked headline."))
  keepsHeadlines!: boolean;
  @Field(
    () => [CategoryEnum],
    doc('The categories whose calls are recorded with their arguments, up to 8 KiB each.'),
  )
  keepsArgumentsOf!: Category[];
  @Field(() => Int, doc('How many days the record is kept.')) retentionDays!: number;
  @Field(() => String, VERSION) version!: string;
}
