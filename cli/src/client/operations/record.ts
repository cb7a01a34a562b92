import { graphql } from '../../generated/gql.ts';

graphql(`
  fragment CliChainProof on RecordChainProof {
    publicKey
    checkpoint
    verification {
      startedAt
      entries
      notes
      problems {
        fault
        sequence
        rowId
        message
      }
    }
  }
`);

export const RECORD_PROOF = graphql(`
  query CliRecordProof {
    recordProof {
      workspace {
        ...CliChainProof
      }
      installation {
        ...CliChainProof
      }
    }
  }
`);

export const RECORD_LINES = graphql(`
  query CliRecordLines($after: Float!, $installation: Boolean!) {
    recordLines(after: $after, installation: $installation) {
      lines
      last
      isAtEnd
    }
  }
`);

export const VERIFY_RECORD = graphql(`
  mutation CliVerifyRecord {
    verifyRecord
  }
`);
