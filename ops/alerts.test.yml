# Run with: npm run check:alerts
rule_files: [alerts.yml]
tests:
  - name: each new mismatch rings for an hour
    interval: 1m
    input_series:
      - series: handrail_digest_mismatches
        values: 0+0x9 1+0x99 2+0x20
    alert_rule_test:
      - { eval_time: 5m, alertname: HandrailDigestMismatch, exp_alerts: [] }
      - eval_time: 11m
        alertname: HandrailDigestMismatch
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: A held action was altered in the database, and was not run.
      - { eval_time: 80m, alertname: HandrailDigestMismatch, exp_alerts: [] }
      - eval_time: 111m
        alertname: HandrailDigestMismatch
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: A held action was altered in the database, and was not run.

  - name: a short outage is quiet and a long one pages
    interval: 1m
    input_series:
      - series: handrail_safe_mode_seconds_total
        values: 0+0x5 30+0x10 90+60x5
    alert_rule_test:
      - { eval_time: 9m, alertname: HandrailSafeMode, exp_alerts: [] }
      - eval_time: 19m
        alertname: HandrailSafeMode
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: A process could not read the database for more than 60 s in 5 minutes.

  - name: 0.05% unclassified is quiet and more pages
    interval: 1m
    input_series:
      - series: handrail_gate_evaluations_total{outcome="ALLOW"}
        values: 0+2000x60
      - series: handrail_unclassified_actions_total
        values: 0+1x30 40+10x29
    alert_rule_test:
      - { eval_time: 30m, alertname: HandrailUnclassifiedActions, exp_alerts: [] }
      - eval_time: 60m
        alertname: HandrailUnclassifiedActions
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: More than 0.1% of gate calls in 24 hours named a tool with no category.

  - name: scrapes that stop page
    interval: 1m
    input_series:
      - series: handrail_safe_mode
        values: 0+0x5 stale
    alert_rule_test:
      - { eval_time: 5m, alertname: HandrailDown, exp_alerts: [] }
      - eval_time: 10m
        alertname: HandrailDown
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: No Handrail process is being scraped.

  - name: one dropped row warns
    interval: 1m
    input_series:
      - series: handrail_unrecorded_total{kind="refusal"}
        values: 0+0x5 1+0x30
    alert_rule_test:
      - { eval_time: 5m, alertname: HandrailUnrecordedRows, exp_alerts: [] }
      - eval_time: 8m
        alertname: HandrailUnrecordedRows
        exp_alerts:
          - exp_labels: { severity: warning, kind: refusal }
            exp_annotations:
              summary: Rows of the record were dropped before they were stored.
      - { eval_time: 30m, alertname: HandrailUnrecordedRows, exp_alerts: [] }

  - name: UNKNOWN warns until it is settled
    interval: 1m
    input_series:
      - series: handrail_held_actions{state="WAITING"}
        values: 9+0x30
      - series: handrail_held_actions{state="UNKNOWN"}
        values: 0+0x9 1+0x9 0+0x10
    alert_rule_test:
      - { eval_time: 9m, alertname: HandrailUnknownOutcomes, exp_alerts: [] }
      - eval_time: 16m
        alertname: HandrailUnknownOutcomes
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: An action may or may not have run, and a person must settle it.
      - { eval_time: 21m, alertname: HandrailUnknownOutcomes, exp_alerts: [] }

  - name: a heartbeat that stops warns
    interval: 1m
    input_series:
      - series: handrail_worker_heartbeat_timestamp_seconds
        values: 0+60x10 600+0x10
    alert_rule_test:
      - { eval_time: 10m, alertname: HandrailWorkerSilent, exp_alerts: [] }
      - eval_time: 15m
        alertname: HandrailWorkerSilent
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: No worker is running jobs, so approved actions wait.

  - name: a broken record pages, and one that is no longer checked warns
    interval: 1m
    input_series:
      - series: handrail_broken_records
        values: 0+0x9 1+0x9
      - series: handrail_record_verified_timestamp_seconds
        values: 0+0x3000
    alert_rule_test:
      - { eval_time: 9m, alertname: HandrailRecordBroken, exp_alerts: [] }
      - eval_time: 11m
        alertname: HandrailRecordBroken
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: The record differs from what was sealed. Run handrail audit verify.
      - { eval_time: 48h, alertname: HandrailRecordUnverified, exp_alerts: [] }
      - eval_time: 50h
        alertname: HandrailRecordUnverified
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The record has not been verified for two days.
