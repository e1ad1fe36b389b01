# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# An energy supplier with smart meters and car chargers, on AWS with EKS, Terraform, Argo CD, GitLab, Kafka, Postgres and Grafana.
work:
  - task: "Find out why chargers disconnect en masse during plugpoint deploys"
    ticket: "EVC-412"
    repos: ["plugpoint", "fleet-charts"]
    outcomes:
      - "Each terminating pod closed about 9,000 OCPP websockets at once. The chargers reconnected within a second and the BootNotification flood failed the readiness probes of the surviving pods."
      - "Added a preStop drain that closes sockets in batches over ten minutes, raised the grace period to match and set maxUnavailable to 1."
      - "Verified on a production rollout: the connected count never fell below 98%."
    decisions:
      - "Drain on the server instead of adding client jitter, because we do not control firmware for two of the three charger vendors."
    reworded: "look into why loads of chargers lose their connection whenever we roll out plugpoint"
    symptom: "Every time the EV team ships, thousands of wallboxes go offline together and then stampede back. Can releases be made gentler on them?"

  - task: "Clear the overnight consumer lag on read-ingest"
    ticket: "MTR-1180"
    repos: ["read-ingest"]
    outcomes:
      - "The meter-reads topic was keyed by region, so the two largest regions sat on one partition and ran five hours behind after the midnight upload."
      - "Moved to a new 48-partition topic keyed by meter id. Peak lag is now eleven minutes."
      - "The old topic still has to be deleted once its retention runs out."
    decisions:
      - "New topic instead of adding partitions in place, to preserve per-meter ordering during the switch."
    reworded: "read-ingest falls way behind on kafka every night, get it to keep up"
    symptom: "yesterday's usage isn't showing for customers until mid morning, and only in our two biggest regions"

  - task: "Upgrade the production EKS cluster from 1.29 to 1.31"
    ticket: "PLAT-2204"
    repos: ["infra-live", "fleet-charts"]
    outcomes:
      - "Control plane taken through 1.30 to 1.31, with CoreDNS, kube-proxy and the EBS driver bumped at each step."
      - "All node groups rolled except the metering one, which waits for its Sunday window."
    decisions:
      - "Upgraded in place; a second cluster would have meant moving every load balancer."
    reworded: "Can you move prod Kubernetes up two minor versions? We want to be on 1.31."
    symptom: "AWS says our main cluster is about to fall into extended support"

  - task: "Cut NAT gateway data processing charges"
    repos: ["infra-live"]
    outcomes:
      - "Flow logs showed 70% of NAT bytes were S3 and ECR traffic. Added endpoints for both in all three VPCs, saving roughly £4,100 a month."
    reworded: "we pay too much for traffic through the NAT gateways, bring it down"
    symptom: "Why would pods pulling images and talking to buckets from private subnets cost us thousands a month in network fees?"

  - task: "Renew the mTLS client certificate meter-headend presents to the national metering network"
    ticket: "MTR-1203"
    repos: ["meter-headend", "runbooks"]
    outcomes:
      - "Generated a new key in CloudHSM, submitted the CSR through the operator's portal and installed the signed certificate on both adapters."
      - "Confirmed with an on-demand read to a test meter. Added expiry alerts at 60 and 30 days and wrote up the procedure."
    decisions:
      - "Left the old certificate registered for a week so that rollback is only a config change."
    reworded: "meter-headend needs a fresh client cert for its connection to the national network"
    symptom: "The smart metering network operator emailed to say our identity with them lapses soon, after which they'll refuse our handshakes and we can't reach any meter."

  - task: "Fix nightowl schedules shifting by an hour at the clock change"
    ticket: "EVC-388"
    repos: ["nightowl"]
    outcomes:
      - "The planner CronJob ran in UTC and the code assumed 48 slots in a day, so after the October change 6,200 cars began charging an hour before the cheap window."
      - "Set timeZone on the CronJob, added tzdata to the image and handled days of 46 and 50 slots, with tests."
      - "Gave the billing team the list of affected accounts for credits."
    decisions:
      - "Store slots in UTC and convert only at the tariff boundary."
    reworded: "nightowl gets daylight saving wrong and its plans end up an hour off. pls fix"
    symptom: "Since the last Sunday in October, cars start drawing power at 23:30 rather than 00:30 and owners are paying peak rate for it."

  - task: "Speed up the billrun merge request pipeline"
    repos: ["billrun", "ci-templates"]
    outcomes:
      - "Down from 41 to 13 minutes by enabling the Gradle remote cache and splitting the test suite across six parallel jobs."
      - "The golden invoice tests are the slowest remaining shard."
    reworded: "billrun CI takes forever on MRs, make it quicker"
    symptom: "billing devs wait 40 mins for a green tick on a one line change"

  - task: "Enable compression on the half-hourly readings hypertable in TimescaleDB"
    ticket: "DATA-731"
    repos: ["readings-db"]
    outcomes:
      - "The volume was at 88% and growing 2% a week. Compressed chunks older than 45 days, segmented by meter id: 11.2 TB became 1.9 TB."
      - "Policy runs nightly. Late corrections into compressed chunks work but are about four times slower."
    decisions:
      - "45 days because nearly all corrected reads arrive within a month."
      - "Nothing dropped, since settlement reruns need the history."
    reworded: "turn on timescale compression for old half hourly data"
    symptom: "The database holding consumption history runs out of disk in six weeks or so, and we aren't allowed to delete any of it."

  - task: "Replace static AWS keys in GitLab CI with OIDC role assumption"
    ticket: "SEC-519"
    repos: ["ci-templates", "infra-live"]
    outcomes:
      - "Created the identity provider and per-project roles whose trust is limited to protected branches."
      - "Migrated 34 of 37 projects and deactivated their IAM users' keys. Three archived-but-scheduled projects remain."
    decisions:
      - "One role per project, so CloudTrail shows which pipeline acted."
    reworded: "Switch our GitLab pipelines to federated short-lived AWS creds instead of stored access keys."
    symptom: "auditor found AWS_SECRET_ACCESS_KEY in a group-level pipeline variable, unchanged for three years"

  - task: "Investigate topup-api timeouts on Friday evenings"
    ticket: "INC-274"
    repos: ["topup-api"]
    outcomes:
      - "The autoscaler went to 40 pods with 25 connections each, beyond the max_connections of the prepay database. Payments were taken but credit reached meters up to 50 minutes late."
      - "Put PgBouncer in transaction mode in front of it and cut each pod's pool to 8."
      - "Replayed the 312 stuck vends; all were acknowledged by the meters."
      - "Nineteen households went off supply while waiting, and the list has gone to the vulnerability team. Still to do: an alert on the age of the oldest undelivered vend, and a second PgBouncer replica in another zone."
    decisions:
      - "PgBouncer over RDS Proxy, which pinned nearly every session in our test."
    reworded: "topup-api keeps timing out at the friday night peak, what's going on"
    symptom: "Pay as you go customers are paying and not getting credit on the meter when it's busy. Logs say FATAL: sorry, too many clients already"

  - task: "Reduce active series in Mimir"
    ticket: "OBS-140"
    repos: ["observability", "plugpoint"]
    outcomes:
      - "A charger_id label on three histograms made up 14 million of 19 million series and was causing ingester OOMs."
      - "Dropped the label, kept vendor and model, and set a per-tenant series limit."
    decisions:
      - "Questions about a single charger go to logs, not metrics."
    reworded: "mimir cardinality is out of hand, find the worst labels and cut them"
    symptom: "our metrics backend eats more RAM with every charger we install and now its ingesters are falling over"

  - task: "Set up just-in-time production database access"
    ticket: "SEC-547"
    repos: ["access-config"]
    outcomes:
      - "Teleport access requests now grant a read-only role for two hours after a team lead approves, with queries recorded."
      - "Removed standing logins for 46 engineers. Write access needs a second approver."
    decisions:
      - "Whoever is on call is auto-approved, so incidents do not wait on a lead."
    reworded: "I want engineers to request temporary, approved access to prod DBs through Teleport"
    symptom: "Nearly fifty devs can query live customer tables whenever they like and nobody signs it off. Compliance wants that to end."

  - task: "Build a local charger simulator for developers"
    repos: ["ocpp-sim", "plugpoint"]
    outcomes:
      - "`make sim` starts any number of fake OCPP 1.6 chargers in Docker Compose, with scripted plug-in, fault and unplug scenarios. OCPP 2.0.1 is not covered."
    reworded: "can we give devs fake chargers that they can run on their laptops"
    symptom: "EV team is queueing for the one physical wallbox in the office every time they need to try a change"

  - task: "Diagnose the flapping site-to-site VPN to the meter SIM carrier"
    ticket: "NET-96"
    repos: ["infra-network"]
    outcomes:
      - "The tunnel to the private APN dropped for about 90 seconds at each hourly phase 2 rekey because the carrier proposed a different PFS group."
      - "Aligned both ends on group 20 and brought up the second tunnel with BGP. No drops in 48 hours."
    decisions:
      - "Pinned the proposals in Terraform instead of accepting the AWS default list."
    reworded: "IPsec tunnel to the mobile carrier keeps going up and down, can you work out why"
    symptom: "all the cellular meters become unreachable for a minute and a half, once an hour, like clockwork"

  - task: "Split the monolithic infra-live Terraform state"
    ticket: "PLAT-2130"
    repos: ["infra-live"]
    outcomes:
      - "Moved 3,400 resources into seven states by domain using import and removed blocks, with nothing recreated."
      - "A plan now takes under two minutes instead of 22. IAM is still in the old root."
    decisions:
      - "States share values through SSM parameters, so that none needs read access to another."
    reworded: "break our one giant tf state into smaller ones"
    symptom: "Changing a single tag means a 20 minute plan that refreshes everything we own, and everyone else is locked out meanwhile."

  - task: "Upgrade the billing Aurora cluster from PostgreSQL 12 to 16"
    ticket: "BILL-903"
    repos: ["infra-live", "billrun"]
    outcomes:
      - "Used a blue/green deployment; the switchover paused writes for 48 seconds."
      - "Two audit tables needed primary keys before logical replication would work. Ran ANALYZE on green beforehand and compared the twenty heaviest query plans."
      - "One arrears query regressed from two seconds to forty under the new planner and was fixed with extended statistics. The custom parameter group was recreated for the new family and the partition manager extension updated."
      - "The old cluster is kept until the next month-end run has passed."
    decisions:
      - "Went straight to 16 to avoid negotiating a second window with finance."
    reworded: "get the billing db onto postgres 16 with as little downtime as possible"
    symptom: "The engine version under our invoices database is end of life, and finance will only tolerate a minute without writes."

  - task: "Restore settlement file delivery over SFTP"
    ticket: "INC-281"
    repos: ["settle-flow"]
    outcomes:
      - "The market operator replaced its SSH host key, and our uploads failed silently for two days because the wrapper ignored the exit code."
      - "Verified the new fingerprint against their bulletin, updated known_hosts and resent 14 files."
      - "The job now fails loudly and alerts when no acknowledgement arrives by 10:00."
    decisions:
      - "Kept strict host key checking on."
    reworded: "settle-flow's sftp uploads aren't getting through, need them working again"
    symptom: "Market operator says they've had no volumes from us since Tuesday. Job log has REMOTE HOST IDENTIFICATION HAS CHANGED"

  - task: "Shut down non-production environments outside working hours"
    repos: ["fleet-charts", "infra-live"]
    outcomes:
      - "Dev and staging workloads scale to zero and their databases stop from 20:00 to 07:00 and at weekends, saving about £6,000 a month."
      - "Teams can opt out with a namespace annotation; the meter soak test rig has."
    reworded: "put dev and staging to sleep at night and on weekends"
    symptom: "our test accounts cost the same at 3am on a sunday as on a tuesday afternoon, seems daft"

  - task: "Mitigate credential stuffing against the myvolt login"
    ticket: "SEC-561"
    repos: ["edge-config", "myvolt-api"]
    outcomes:
      - "Saw 2.3 million attempts in a day from residential proxies, with 410 successful sign-ins."
      - "Added Cloudflare rate limits by TLS fingerprint, a Turnstile challenge after two failures and a per-account backoff."
      - "Forced resets on the 410 accounts and passed the list to the fraud team."
    decisions:
      - "No IP blocking, since the addresses overlap with real customers on mobile networks."
    reworded: "Bots are trying leaked passwords on myvolt sign-in. Help me shut it down."
    symptom: "failed customer logins are 80x normal, each for a different email, and a few people say somebody else got into their account"

  - task: "Redact customer data from application logs"
    ticket: "SEC-533"
    repos: ["observability", "switchboard"]
    outcomes:
      - "switchboard logged whole request bodies, including addresses, sort codes and account numbers. Removed that and added masking stages in Alloy as a backstop."
      - "Ran Loki delete requests over the affected 30 days and informed the data protection officer."
    decisions:
      - "Meter point numbers are hashed instead of removed, so support can still correlate lines."
    reworded: "strip PII out of logs before they land in loki"
    symptom: "I just searched for an error in Grafana and got someone's home address and bank details back"

  - task: "Stop Argo CD fighting the autoscaler over replica counts"
    repos: ["fleet-charts"]
    outcomes:
      - "The shared chart rendered spec.replicas even with an HPA enabled, so self-heal kept resetting it. The field is now omitted; twelve apps are back in sync."
    reworded: "argo and the HPA keep overwriting each other's replicas, sort that out"
    symptom: "services scale up to 10 pods under load, snap back to 2 moments later, and flicker OutOfSync the whole time"

  - task: "Fix the tariff-engine cache stampede when day-ahead prices publish"
    ticket: "INC-266"
    repos: ["tariff-engine"]
    outcomes:
      - "The 16:00 price import flushed every Redis key just as the push notification sent customers to the app, and all the misses recomputed at once."
      - "The import now warms versioned keys and then flips a pointer; concurrent misses are coalesced. p99 at that hour fell from 9 s to 140 ms."
    decisions:
      - "Warm before notifying, accepting that the notification goes out 40 seconds later."
    reworded: "tariff-engine has a thundering herd on redis when the new prices load, can you stop it"
    symptom: "the screen with tomorrow's rates hangs for a few minutes at 4pm every day"

  - task: "Run a restore drill for the customer accounts database"
    ticket: "PLAT-2251"
    repos: ["runbooks", "infra-live"]
    outcomes:
      - "The first attempt in the recovery region failed because the snapshot's KMS key was not shared with the recovery account. Fixed the key policy."
      - "The second took 2 h 50 min against a four-hour objective, and row counts and checksums matched. Evidence filed."
    decisions:
      - "Repeat quarterly by hand until the steps stop changing."
    reworded: "Let's do a test recovery of the accounts DB from backup and time it."
    symptom: "risk are asking for proof we could really get customer records back within four hours if we lost the region"

  - task: "Move charger firmware downloads behind CloudFront"
    ticket: "EVC-430"
    repos: ["firmware-depot", "infra-live"]
    outcomes:
      - "Images were streamed by one nginx pod with no range support, so slow 4G units restarted from zero and 18% of updates failed."
      - "They are now served from S3 through CloudFront with signed URLs and resumable downloads. Failures were under 1% in the next campaign."
    decisions:
      - "Signed URLs last 24 hours because some units wait until they are idle to fetch."
    reworded: "serve the charger firmware files from a CDN instead of our own pod"
    symptom: "About a fifth of wallboxes never finish their over-the-air update. The ones with poor signal get partway and start again."

  - task: "Resolve pod IP exhaustion in the production VPC"
    ticket: "NET-104"
    repos: ["infra-network"]
    outcomes:
      - "Two of the three private subnets had fewer than 20 addresses free. Attached a secondary CIDR and moved pods onto it with VPC CNI custom networking."
      - "Added an alert at 80% subnet use."
    decisions:
      - "IPv6 was rejected for now because the partner links are IPv4 only."
    reworded: "prod subnets are running out of addresses for pods, we need more room"
    symptom: "stuff stuck in ContainerCreating though the nodes have spare cpu: failed to assign an IP address to container"

  - task: "Cut down noisy out-of-hours pages for the metering rota"
    repos: ["observability"]
    outcomes:
      - "Reviewed 90 days of PagerDuty history: 212 pages, of which nine needed action."
      - "Deleted 14 CPU and restart alerts, turned 11 into tickets and grouped the per-region ones. The first week afterwards had three pages."
    decisions:
      - "Page only when customers or a regulatory deadline are affected."
    reworded: "go through the metering on-call alerts and get rid of the ones that aren't actionable"
    symptom: "The meter team is being woken twice a night for things that clear by themselves and people want off the rota."

  - task: "Migrate Airflow to MWAA 2.10"
    ticket: "DATA-702"
    repos: ["data-dags", "infra-live"]
    outcomes:
      - "Moved 83 of 88 DAGs off the self-managed 2.3 install on EC2, with connections now in Secrets Manager."
      - "Five trading DAGs need a native ODBC driver and stay on the old host until they are containerised."
    decisions:
      - "Run history was not migrated; a dump is archived in S3."
    reworded: "move our DAGs from self hosted airflow to the AWS managed one"
    symptom: "data team's workflow scheduler lives on a hand-built VM nobody dares touch, I'd like us to stop running it ourselves"

  - task: "Sign container images and verify them at admission"
    ticket: "SEC-570"
    repos: ["ci-templates", "cluster-policies"]
    outcomes:
      - "The shared build job signs with cosign using a KMS key. Kyverno enforces signatures in staging and audits in production."
      - "Six vendor images need mirroring and signing before production can enforce."
    decisions:
      - "A KMS key instead of keyless signing, to keep internal repo names out of a public log."
    reworded: "add cosign to the builds and have the cluster reject anything unsigned"
    symptom: "What stops someone building a container on their laptop and running it in prod? I want only things from our pipeline to start."

  - task: "Fix OOM kills in the month-end statement PDF renderer"
    ticket: "BILL-934"
    repos: ["statement-press"]
    outcomes:
      - "Headless Chromium pages were left open whenever a template threw, leaking about 60 MB each."
      - "Pages are now always closed and the browser is recycled every 500 documents. Re-rendered the 38,000 missed statements."
    reworded: "statement-press runs out of memory during the monthly run, find the leak"
    symptom: "Bills were calculated fine but tens of thousands of customers have no document to download. Workers keep exiting with 137."

  - task: "Add a service template to Backstage"
    repos: ["dev-portal", "service-skeleton"]
    outcomes:
      - "The scaffolder creates a Kotlin or Go repo with a pipeline, chart, Argo application and default dashboard. A trial service reached staging in 15 minutes."
    decisions:
      - "No database option yet, as provisioning one still needs a review."
    reworded: "I'd like a backstage scaffolder that spins up a new service with everything wired in"
    symptom: "starting a new microservice means cloning an old one and spending 3 days renaming stuff"

  - task: "Reduce Snowflake credit spend"
    ticket: "DATA-755"
    repos: ["warehouse-models"]
    outcomes:
      - "An X-Large warehouse never suspended because a dbt model rebuilt all consumption history every hour."
      - "Made the model incremental, resized to Medium, set auto-suspend to 60 seconds and added resource monitors. Daily credits fell by 58%."
    decisions:
      - "Monitors notify instead of suspending, because regulatory reports share the warehouse."
    reworded: "snowflake is costing way too much, see what's burning the credits"
    symptom: "We've used the whole year's prepaid analytics warehouse commitment and it's only July."

  - task: "Automate leaver deprovisioning with Okta SCIM"
    ticket: "SEC-502"
    repos: ["access-config"]
    outcomes:
      - "Found 23 former staff and contractors still active in GitLab, PagerDuty or AWS Identity Center, and removed them."
      - "SCIM now deactivates all three within minutes of the HR end date."
    decisions:
      - "Deactivate instead of delete, to keep the audit history."
    reworded: "when someone's disabled in okta their other accounts should get removed automatically"
    symptom: "a contractor who finished in March can still get at our repos??"

  - task: "Trace the intermittent five-second DNS lookups in the cluster"
    repos: ["fleet-charts"]
    outcomes:
      - "UDP queries were lost to conntrack races, made worse by ndots:5 search expansion. Deployed NodeLocal DNSCache and set ndots to 2; the stalls are gone."
    reworded: "name resolution inside k8s sometimes takes 5s, dig into it"
    symptom: "About one outbound call in 200 takes exactly five seconds longer than the rest, from any pod to any host, before it even connects."

  - task: "Stop duplicate charge detail records going to roaming partners"
    ticket: "EVC-455"
    repos: ["roam-hub"]
    outcomes:
      - "When a partner's OCPI endpoint took over 30 seconds, the SQS message became visible again and a second worker posted it under a new id."
      - "CDR ids are now derived from the session id and workers extend the visibility timeout. Sent credit CDRs for 1,140 duplicates."
    decisions:
      - "Idempotent ids instead of a FIFO queue, which would not have prevented redelivery."
    reworded: "roam-hub sends some CDRs more than once, make it idempotent"
    symptom: "drivers using another network's card at our public chargers are being billed twice for one session"

  - task: "Move GitLab runners to autoscaled spot instances"
    ticket: "PLAT-2172"
    repos: ["ci-runners"]
    outcomes:
      - "Replaced eight fixed VMs with the Kubernetes executor on a Karpenter spot pool. Morning queue time fell from 17 minutes to under one, at 45% lower cost."
      - "Interrupted jobs retry once automatically."
    decisions:
      - "Deploy jobs stay on on-demand nodes so that they are never cut off midway."
    reworded: "make the CI runners scale with demand and run on spot"
    symptom: "jobs sit in pending for quarter of an hour each morning, yet the build machines do nothing all night"

  - task: "Enforce schema compatibility on Kafka topics"
    repos: ["event-schemas", "ci-templates"]
    outcomes:
      - "The registry was set to NONE, which let a renamed Avro field in account-events break three consumers."
      - "Set FULL_TRANSITIVE, turned off auto-registration in production and added a merge request check."
    decisions:
      - "Full instead of backward compatibility, because producers and consumers deploy in any order."
    reworded: "block incompatible avro changes from getting into the schema registry"
    symptom: "One team renamed a field in their events and three downstream services couldn't deserialise anything. How do we catch that before merge?"

  - task: "Propagate traces through the supplier switching journey"
    ticket: "OBS-152"
    repos: ["switchboard", "myvolt-api", "observability"]
    outcomes:
      - "Added OpenTelemetry to four services and carried traceparent through message headers and the outbox table."
      - "A switch can be looked up in Tempo by its reference. The credit check vendor call is still an opaque span."
    decisions:
      - "Span links across the multi-day waits, since one trace that long cannot be queried."
    reworded: "add end to end otel tracing to switchboard and the rest of the switching flow"
    symptom: "when somebody's move to us from another provider stalls, we grep four services by hand to see which step it got to"

  - task: "Tier raw meter payloads in S3 to colder storage"
    ticket: "MTR-1151"
    repos: ["infra-live", "read-archiver"]
    outcomes:
      - "The bucket held 2.1 billion small XML objects, all in Standard. A job now bundles them by day, and bundles go to Glacier after 90 days and expire at seven years."
      - "The backfill has reached 2022 and is still running."
    decisions:
      - "Bundle first: per-object transition fees would have cost more than the move saved."
    reworded: "set up lifecycle rules so the old raw meter messages go to glacier"
    symptom: "We're paying full storage price for billions of tiny XML files that nobody opens but we must keep for seven years."

  - task: "Replace Vault's manual unseal with KMS auto-unseal"
    repos: ["vault-config"]
    outcomes:
      - "Migrated the seal on all three nodes and confirmed that each rejoins by itself after a restart. The Shamir shares are now recovery keys."
    decisions:
      - "Multi-region key with deletion denied, since losing it loses the data."
    reworded: "make vault unseal itself using kms"
    symptom: "whenever the secrets server restarts we have to ring three key holders before anything can start"

  - task: "Fix email authentication for billing notifications"
    repos: ["dns-zones", "comms-sender"]
    outcomes:
      - "The SPF record exceeded ten lookups and SES was not signing with our domain. Trimmed the includes and set up DKIM and a custom MAIL FROM on mail.example.com."
      - "DMARC alignment is 99.6%. The policy is still p=none, pending two weeks of reports."
    reworded: "sort out SPF, DKIM and DMARC for the bill emails"
    symptom: "gmail users say 'your bill is ready' always lands in junk"

  - task: "Find the cause of flaky vanplan end-to-end tests"
    repos: ["vanplan"]
    outcomes:
      - "Parallel Playwright workers were booking the same seeded installer slot. Each worker now seeds its own installer and postcode; 50 consecutive runs passed."
    decisions:
      - "Removed the automatic retries, which had been hiding it."
    reworded: "vanplan playwright suite fails at random, can you stabilise it"
    symptom: "The installer booking app's pipeline goes red one run in three with 'slot no longer available', and passes if you just rerun it."

  - task: "Patch the OpenSSH regreSSHion vulnerability on the EC2 fleet"
    ticket: "SEC-488"
    repos: ["machine-images"]
    outcomes:
      - "Patched 57 of 59 instances for CVE-2024-6387 through Systems Manager and rebuilt the base AMI."
      - "Two vendor appliances await an update; port 22 is closed on them until then."
    reworded: "roll the openssh CVE fix out to all our VMs"
    symptom: "scanner is flagging unauthenticated remote code execution on port 22 across dozens of hosts"

  - task: "Recover the stalled Debezium connector on the accounts database"
    ticket: "INC-290"
    repos: ["cdc-connectors"]
    outcomes:
      - "The connector had failed on an oversized row, and its inactive replication slot held back 640 GB of WAL."
      - "Excluded the attachment column and restarted it; it caught up in three hours with no loss."
      - "Set max_slot_wal_keep_size and added alerts on slot lag and failed tasks."
    decisions:
      - "Kept the slot, because a new snapshot would have taken two days."
    reworded: "debezium is stuck for accounts, get CDC flowing again"
    symptom: "accounts db free space is dropping fast though the tables aren't growing, and downstream hasn't seen a customer change since saturday"

  - task: "Enforce cost allocation tags and report spend by team"
    repos: ["tf-modules", "finops-reports"]
    outcomes:
      - "Added default team and service tags to every provider block, with a policy check on plans. Unattributed spend fell from 44% to 7%."
      - "A monthly report splits the shared cluster by namespace using OpenCost."
    decisions:
      - "Showback only; finance does not want internal recharging this year."
    reworded: "get everything in AWS tagged with an owner so we can break costs down per team"
    symptom: "CFO wants to know how much of the cloud bill is EV vs metering vs retail and I can't tell her"

  - task: "Upgrade the EMQX broker for in-home displays from 4.4 to 5.8"
    ticket: "MTR-1222"
    repos: ["mqtt-platform"]
    outcomes:
      - "Built a parallel cluster, converted the ACL and rule engine config, and shifted 310,000 displays over by weighted DNS in four days."
      - "About 900 displays that cache DNS until rebooted are still on the old cluster."
    decisions:
      - "Parallel cluster because versions 4 and 5 cannot be clustered together."
    reworded: "we need to get emqx onto v5"
    symptom: "The broker that feeds live usage to the little screens in customers' kitchens no longer gets vendor fixes. What's the way off that version?"

  - task: "Apply default-deny network policies around flex-dispatch"
    ticket: "SEC-583"
    repos: ["cluster-policies", "flex-dispatch"]
    outcomes:
      - "The penetration test reached the load control API from an unrelated marketing pod."
      - "Mapped a week of real flows and wrote policies allowing only the trading gateway and the scheduler in. The retest confirmed the finding closed."
    decisions:
      - "This namespace first, since it can switch 80 MW of demand; others follow separately."
    reworded: "lock down the flex-dispatch namespace so only known callers can reach it"
    symptom: "pentesters got from a marketing container to the thing that can turn every customer's charging on and off"

  - task: "Set up Renovate across the GitLab group"
    repos: ["renovate-config"]
    outcomes:
      - "Opens dependency updates nightly on 112 repos; patches that pass CI merge automatically."
    reworded: "can we get a bot opening dependency bump MRs on all repos"
    symptom: "our libraries are years out of date because nobody ever remembers to update them"

  - task: "Move loadcast training onto on-demand GPU nodes that scale to zero"
    ticket: "DATA-768"
    repos: ["loadcast", "infra-live"]
    outcomes:
      - "Two g5.12xlarge instances ran all day for a 90-minute job. Training is now a Kubernetes Job on a tainted pool that exists only while it runs."
      - "Saves about £7,200 a month; the model is still ready by 05:30."
    decisions:
      - "Not spot, because traders need the demand forecast before the morning auction."
    reworded: "only bring up the loadcast GPUs when it's actually training"
    symptom: "the demand forecasting folks have two very pricey machines that sit idle 22 hours a day"

  - task: "Give the payment bureau fixed egress IPs for Direct Debit submissions"
    ticket: "NET-111"
    repos: ["infra-network", "debit-collector"]
    outcomes:
      - "debit-collector ran on nodes in a public subnet, so its source address changed whenever a node was replaced."
      - "Routed it through a proxy pair with two Elastic IPs, which the bureau has allowlisted. Resubmitted the rejected batch before the cut-off."
    decisions:
      - "Dedicated addresses, so that other workloads cannot reach the bureau."
    reworded: "debit-collector needs a static outbound address that the bureau can whitelist"
    symptom: "Monthly payment collections get a 403 'source not permitted' every time the nodes are recycled"

  - task: "Define SLOs for starting a public charging session"
    repos: ["observability"]
    outcomes:
      - "Agreed with the EV team that 99.5% of remote starts should deliver power within 15 seconds, over 28 days. The baseline is 99.2%."
      - "Generated recording rules and burn-rate alerts with Sloth, plus an error budget dashboard."
    decisions:
      - "Faults on the vehicle's side are excluded, as we cannot act on them."
    reworded: "set up an SLO and error budget for public charge starts"
    symptom: "Product want one number for how often a driver taps the button in the app and actually gets power, and a target to hold us to."

  - task: "Provide masked production data for staging"
    repos: ["data-masker"]
    outcomes:
      - "A weekly job takes a 2% sample of accounts with their meters and tariffs, replaces the personal fields and loads it into staging."
      - "Free-text notes are dropped altogether. The privacy team has signed it off."
    decisions:
      - "Deterministic masking, so joins across databases still work."
    reworded: "refresh staging regularly with an anonymised subset of prod"
    symptom: "QA only have twelve made up customers so bugs with odd meter and tariff combos never show until we're live"

  - task: "Decommission the old Jenkins server"
    repos: []
    outcomes:
      - "Moved the four live jobs to scheduled pipelines, revoked its credentials and terminated the instance."
    reworded: "time to switch jenkins off for good, check what still uses it"
    symptom: "why are we still paying for and patching the build server we supposedly left two years ago"

  - task: "Fix red cluster status on the support search OpenSearch domain"
    ticket: "INC-297"
    repos: ["agent-search"]
    outcomes:
      - "Daily indices with five shards each had hit the shard limit, and one data node was past the flood-stage watermark, leaving primaries unassigned."
      - "Reindexed into monthly indices, added a rollover policy and replayed the missed updates. The domain is green with 240 shards."
    decisions:
      - "Did not raise the shard limit, since heap was already at 90%."
    reworded: "opensearch behind agent-search has gone red, unassigned shards"
    symptom: "call centre staff type in a surname or postcode and get nothing back, or only older customers"

  - task: "Load test myvolt ahead of the price change announcement"
    ticket: "PLAT-2290"
    repos: ["load-tests", "myvolt-api"]
    outcomes:
      - "k6 runs showed errors from six times normal traffic, limited by the annual cost projection endpoint."
      - "With projections precomputed it holds at fifteen times. A scheduled scale-up is in place for the day."
    decisions:
      - "Asked marketing to spread the mailing over four hours."
    reworded: "run k6 against myvolt to see how much it can take before we announce the new prices"
    symptom: "We're telling two million households on the 1st that their rates are going up. Will the app survive them all checking at once?"

  - task: "Build multi-architecture base images"
    repos: ["base-images"]
    outcomes:
      - "The JVM, Python and Node bases are now published for amd64 and arm64 with buildx. Local start-up on Apple silicon dropped from four minutes to 25 seconds."
    reworded: "publish arm64 variants of our base docker images as well"
    symptom: "containers crawl or segfault under qemu for everybody with a new macbook"

  - task: "Centralise CloudTrail in a tamper-proof archive account"
    ticket: "SEC-495"
    repos: ["aws-org"]
    outcomes:
      - "One organisation trail covers all 19 accounts and writes to a bucket with Object Lock. A service control policy denies stopping it."
      - "Removed eleven per-account trails and added an Athena table for investigations."
    decisions:
      - "Compliance mode for 18 months, matching the critical infrastructure assessment."
    reworded: "send cloudtrail from every account to one locked bucket"
    symptom: "The assessor pointed out that an AWS admin could erase the record of what they did. We need to show that they can't."

  - task: "Stop Flyway migrations locking tables during billrun releases"
    ticket: "BILL-951"
    repos: ["billrun"]
    outcomes:
      - "An ALTER TABLE queued behind a long report and blocked every ledger query for eleven minutes."
      - "Migrations now run in a pre-sync job with a three-second lock_timeout and retries. Squawk rejects unsafe DDL in review."
    decisions:
      - "Better to fail the release than to wait for a lock."
    reworded: "make billrun's schema migrations safe so they can't block live queries"
    symptom: "we added one column and nobody could see their balance for over ten minutes"

  - task: "Fix throttling on the charger-state DynamoDB table"
    ticket: "EVC-471"
    repos: ["charger-state"]
    outcomes:
      - "A secondary index keyed on status sent every evening plug-in to a single partition, which held back writes to the table."
      - "Replaced it with an index sharded 32 ways and changed the readers to fan out. No throttles in a week."
    decisions:
      - "More capacity would not have helped, as the limit is per partition."
    reworded: "dynamo is throttling writes for charger-state, hot key maybe?"
    symptom: "Around 6pm when everyone gets home, the app says 'unplugged' for ages after the cable goes in. Seeing ProvisionedThroughputExceededException."

  - task: "Create preview environments for myvolt-web merge requests"
    repos: ["myvolt-web", "fleet-charts"]
    outcomes:
      - "An ApplicationSet deploys each labelled merge request under preview.example.com behind single sign-on and removes it on close or after five days."
    decisions:
      - "Previews share the staging backend, to keep them cheap."
    reworded: "give each myvolt-web MR its own temporary deployment with a url"
    symptom: "designers can't look at a frontend change until it's merged, and devs keep overwriting each other on staging to show them"

  - task: "Repair cert-manager renewals for the public endpoints"
    ticket: "INC-259"
    repos: ["fleet-charts", "dns-zones"]
    outcomes:
      - "DNS-01 challenges had been failing since the zone moved from Route 53 to Cloudflare, and the certificate for pay.example.com expired for 35 minutes."
      - "Switched the solver, reissued nine certificates and added an alert for any that is not ready after an hour."
    reworded: "lets encrypt certs aren't auto renewing any more, look at cert-manager"
    symptom: "customers getting NET::ERR_CERT_DATE_INVALID on the payment page"

  - task: "Correct clock drift on the on-premises meter polling servers"
    repos: ["dc-ansible"]
    outcomes:
      - "A firewall change had blocked NTP, and the pollers were 94 seconds fast and setting that time on the industrial meters they dialled."
      - "Reopened the rule, gave chrony three sources and added an offset alert. The meters resync at their next poll."
    decisions:
      - "Slewed instead of stepping, to avoid duplicate intervals."
    reworded: "ntp is broken on the datacentre pollers and their time has wandered"
    symptom: "reads from business meters are being rejected for having timestamps in the future"

  - task: "Automate erasure requests across data stores"
    ticket: "DATA-780"
    repos: ["forget-me", "warehouse-models"]
    outcomes:
      - "A Step Functions workflow deletes or anonymises a former customer in six stores and records a receipt. It cleared the backlog of 71 requests."
      - "Call recordings are held by a vendor and are still a manual step."
    decisions:
      - "Invoices are retained for the statutory period, with contact details removed."
    reworded: "build something to handle GDPR right to be forgotten deletes everywhere automatically"
    symptom: "When an ex-customer asks us to remove all we hold on them, someone runs SQL by hand in six places, and we keep missing the one month deadline."

  - task: "Move the power cut status page off our own infrastructure"
    repos: ["status-site"]
    outcomes:
      - "It shared a cluster and login with the services it reports on. It is now a static site at a separate provider, with its own DNS and editor sign-in."
      - "The contact centre has rehearsed posting an update."
    reworded: "host the status page somewhere independent of our AWS"
    symptom: "last time we went down, the page that tells customers we're down went down too"

  - task: "Fix code signing in the iOS app release pipeline"
    ticket: "APP-342"
    repos: ["myvolt-mobile"]
    outcomes:
      - "The distribution certificate lived in one developer's keychain and its profile had expired."
      - "Moved to fastlane match with an App Store Connect API key; tagged builds now upload to TestFlight from the macOS runner."
    decisions:
      - "An API key instead of an Apple ID, to avoid two-factor prompts."
    reworded: "ios builds fail at the signing step, get provisioning working in CI"
    symptom: "only one person's laptop can ship the iphone app and they're on holiday"

unrelated:
  - "add a /version endpoint to plugpoint that returns the git sha"
  - "We need a Windows VM for the trading desk's Excel add-in. What's the least painful way to give them one?"
  - "create a kafka topic for the heat pump trial, 6 partitions, and a user for that team"
  - "picking up the Direct Connect order for the new Leeds office, has the letter of authorisation come through"
  - "write a job description for a senior platform engineer"
  - "Grafana's TV in the office should rotate through three dashboards. Can you set up a playlist?"
  - "rabbitmq mirrored queues are deprecated, what's involved in going to quorum queues"
  - "tariff-engine needs a new env var for the export tariff flag in staging"
  - "Where did we get to with the Perforce to git import for the hardware team?"
  - "guest wifi at the training centre keeps showing the captive portal again"
  - "Can GitLab require two approvals on anything under /pricing? Set up CODEOWNERS for it."
  - "compare LaunchDarkly and Unleash for us, we have about 40 flags"
  - "give the new analyst read access to the marketing schema in Snowflake"
  - "carry on with the Confluence to markdown conversion, we'd done the first two spaces"
  - "The SMS provider is retiring its v1 API in June. Find out what calls it."
  - "swap my PagerDuty shift next thursday with whoever has the following monday"
  - "need a jq one liner to flatten this nested array into csv"
  - "vanplan's map tiles are blank since this morning, console says InvalidKeyMapError"
  - "Back to the Amazon Connect call flow from last month. The Welsh language option still goes to the wrong queue."
  - "what are our options for a shared password manager for the field ops team"
  - "enable the PKI engine in vault for the hardware lab, they want a toy CA to experiment with"
  - "Draft the agenda for next week's platform planning day. Half roadmap, half team health."
  - "redirect example.com/solar to the new landing page in cloudflare, 301"
  - "finish the Intune rollout for the installers' tablets, north region was left"
  - "someone pushed a 900MB video into the brand assets repo, purge it from history"
  - "roam-hub has a new partner in Norway, need to do the credentials handshake with their sandbox"
  - "Which PHP version is the wordpress blog on? The agency is asking."
  - "our Oracle licence audit is coming, count the cores on the legacy gas system"
  - "resume the Backstage TechDocs thing, mermaid diagrams still weren't rendering"
  - "billrun's README still tells people to ask in a channel that doesn't exist, tidy it up"
  - "I need an architecture diagram of the solar export payments flow for Thursday's review."
  - "set up a private PyPI index for the quants' internal packages"
  - "airflow: add a DAG that pulls the daily weather file from the new vendor's API"
  - "As discussed last week, let's continue with the UPS battery replacement plan for the comms room."
  - "make a slack workflow for people to ask the platform team for help"
  - "How do I get Argo CD to post a message in the team channel when an app finishes syncing?"
  - "salesforce integration user hit its daily API limit, REQUEST_LIMIT_EXCEEDED"
  - "myvolt-web needs a Content-Security-Policy header, start in report-only"
  - "more on the Tableau server move please, the extracts were next"
  - "Legal want a list of any AGPL code we ship. Can you run a licence scan?"
  - "write a terraform module for an SNS topic with an optional email subscription"
  - "can Tempo's UI in grafana default to light mode for screenshots"
  - "nightowl team want to add a second car maker's API, they need somewhere to receive its webhooks"
  - "Let's get back to the Bedrock pilot for summarising complaints. We were waiting on the model quota."
  - "register the domain for the new heat pump brand and the obvious misspellings"
  - "Is Redis's licence change something we have to care about? Just want a paragraph for legal."
  - "the warehouse barcode printers stopped taking jobs from the stock system"
  - "rename the default branch from master to main on read-ingest"
  - "continue the SAP connector upgrade, sandbox is done and QA is next"
  - "What should the take-home exercise for platform candidates be? Keep it under two hours."
  - "add the company logo and new brand colours to the Okta sign-in page"
  - "lambda that resizes meter photos chokes on HEIC files"
  - "topup-api should publish its OpenAPI spec so the corner shop terminal vendor can read it"
  - "still need to finish the Jira project merge we started, custom fields were the sticking point"
  - "Can you work out deploy frequency and lead time for last quarter? Leadership has discovered DORA."
  - "whats the logql for counting lines by status code in loki"
  - "We're buying a small solar installer that runs on Azure. Put together the technical due diligence questions."
  - "switchboard wants a maintenance mode toggle for when the industry registry has planned downtime"
  - "back on the Sentry source maps upload, stack traces are still minified"
  - "set up a security.txt and a disclosure inbox"
  - "statement-press needs the new brand font, and a large print template for accessibility"
  - "Add a tile for the new expenses tool to everyone's Okta dashboard, just a bookmark."
  - "install the postgis extension on the vanplan database"
  - "Pick up the carbon reporting work from the spring: we had the datacentre's figures but not the cloud's."
  - "pre-commit hook for shellcheck pls"
  - "android push notifcations stopped, FCM returns 404 on the legacy endpoint"
  - "flex-dispatch has to accept OpenADR messages from the grid operator next year. Summarise the spec for me."
  - "The graduate cohort starts Monday and I'm giving an hour's intro to containers. Help me outline it."
  - "where were we on the Citrix replacement for the offshore back office"
  - "helm lint complains that the icon is missing in every one of the fleet-charts, silence it"
  - "get a quote together for renewing the JetBrains licences, who actually uses theirs?"
  - "loadcast wants an MLflow server to compare experiment results"
  - "Zendesk webhooks fail signature validation since they changed something on their side"
  - "Let's finish off the Kong developer portal for price comparison sites. API key self-service was the last bit."
  - "explain StatefulSet vs Deployment, for a doc I'm writing"
  - "meter-headend's Java package names still use the old company name, how big a job is renaming them"
  - "The intranet's search box is fine but the staff photo upload gives 413 Request Entity Too Large."
  - "can dbt generate a docs site with lineage that we could host for the analysts"
  - "reopening the NetBox inventory import, rack 4 onwards is missing"
  - "need a blameless postmortem template, one page max"
  - "myvolt-mobile universal links open Safari instead of the app, is the apple-app-site-association file being served right?"
  - "Evaluate ClickHouse for the website clickstream. Rough sizing is enough."
  - "gitlab issue labels are a mess, merge the duplicates"
  - "carrying on from before with the desk phone contract cancellation, did procurement reply?"
  - "the trading desk's FIX session to the exchange logs out with MsgSeqNum too low"
  - "Add a robots.txt and sitemap to myvolt-web's help pages"
  - "how do I make vscode use the repo's ruff config"
  - "Turn on Macie for the HR documents bucket in S3, they want to know what's in there."
  - "continue the Puppet removal on the print servers"
  - "Our cyber insurance renewal form has 60 questions. Help me split them up by who should answer."
  - "tsh autocomplete for Teleport doesn't work in fish, any fix?"
  - "we want a chat bot that posts who's out today from the HR calendar"
  - "debit-collector needs next year's bank holiday calendar loaded"
  - "Returning to the LoRaWAN gateway trial for the tower blocks. Two of the five still haven't joined."
  - "plan a tabletop exercise about a phishing attack on the finance team"
  - "kubectl plugin recommendations for viewing EKS resource trees?"
  - "The NFS share that holds the engineers' CAD drawings gives stale file handle errors."
  - "let's wrap up the ADR on gRPC vs REST for internal APIs that we drafted"
  - "agent-search needs a new owner in the Backstage catalog, its team got renamed to Care Tools"
  - "tariff-engine devs want ktlint run on commit, add the config"
