# Prometheus rules for one installation. docs/reference/operations.md says what to do about each.
# Gauges that come from the database are the same on every process, hence max().
groups:
  - name: handrail
    rules:
      - alert: HandrailDigestMismatch
        # The count never falls, so this compares it with an hour ago, and rings for that hour.
        expr: max(handrail_digest_mismatches) > (max(max_over_time(handrail_digest_mismatches[1d] offset 1h)) or vector(0))
        labels: { severity: page }
        annotations:
          summary: A held action was altered in the database, and was not run.

      - alert: HandrailRecordBroken
        expr: max(handrail_broken_records) > 0
        labels: { severity: page }
        annotations:
          summary: The record differs from what was sealed. Run handrail audit verify.

      - alert: HandrailRecordUnverified
        # A new installation has its first check within a day.
        expr: time() - max(handrail_record_verified_timestamp_seconds) > 24 * 3600
        for: 25h
        labels: { severity: warning }
        annotations:
          summary: The record has not been verified for two days.

      - alert: HandrailSafeMode
        expr: increase(handrail_safe_mode_seconds_total[5m]) > 60
        labels: { severity: page }
        annotations:
          summary: A process could not read the database for more than 60 s in 5 minutes.

      - alert: HandrailUnclassifiedActions
        expr: sum(increase(handrail_unclassified_actions_total[24h])) / sum(increase(handrail_gate_evaluations_total[24h])) > 0.001
        labels: { severity: page }
        annotations:
          summary: More than 0.1% of gate calls in 24 hours named a tool with no category.

      - alert: HandrailDown
        # Without a scrape, no other rule here can ring.
        expr: absent(handrail_safe_mode)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No Handrail process is being scraped.

      - alert: HandrailUnrecordedRows
        expr: sum by (kind) (increase(handrail_unrecorded_total[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Rows of the record were dropped before they were stored.

      - alert: HandrailUnknownOutcomes
        expr: max(handrail_held_actions{state="UNKNOWN"}) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: An action may or may not have run, and a person must settle it.

      - alert: HandrailWorkerSilent
        expr: time() - max(handrail_worker_heartbeat_timestamp_seconds) > 60
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: No worker is running jobs, so approved actions wait.
