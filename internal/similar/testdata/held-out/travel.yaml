# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# A travel booking company on Google Cloud: GKE, Istio, Flux, GitLab CI, Terraform, Cloud SQL, Kafka, Fastly and Datadog.
work:
  - task: "Investigate fare-search OOMKills during the January sale"
    ticket: "INC-2041"
    repos: ["fare-search", "fleet-config"]
    outcomes:
      - "Pods were killed at the 6Gi limit whenever flexible-date, multi-city queries arrived together. A heap dump showed every itinerary combination being materialised before ranking."
      - "Capped candidates at 5,000 per request and lowered MaxRAMPercentage from 90 to 70 to leave room for Netty buffers."
      - "No restarts over the following two evening peaks. Team Compass owns the proper fix, a streaming ranker."
    decisions:
      - "Kept the memory limit as it was, since growth was unbounded and a higher limit would only delay the kill."
    reworded: "fare-search keeps running out of memory under sale traffic, can you find out why"
    symptom: "Flight results pods die with exit code 137 when lots of people look for multi-city trips with +/- 3 days."

  - task: "Upgrade the bookings Cloud SQL instance from Postgres 12 to 16"
    ticket: "PLAT-1180"
    repos: ["tf-datastores", "booking-core"]
    outcomes:
      - "Rehearsed on a clone: the in-place path took 41 minutes, too long for checkout to be down."
      - "Built a new instance fed by logical replication, synced sequences and cut over with 50 seconds of paused writes. Ran ANALYZE before reopening."
      - "The old instance is stopped and can be deleted after month-end close."
    decisions:
      - "Logical replication over in-place, for the shorter outage and a way back."
    reworded: "Let's move the bookings database to pg16. It's still on 12 in Cloud SQL, and I'd like as little downtime as we can manage."
    symptom: "our reservations db engine is end-of-life"

  - task: "Cut Datadog custom metrics spend"
    ticket: "FIN-312"
    repos: ["observability", "fare-cache"]
    outcomes:
      - "fare-cache tagged its hit and miss counters with origin and destination airport, producing 1.9M series, 72% of the total."
      - "Replaced both tags with a market region and set tag allowlists on the 15 largest metrics. Projected saving is $11k a month."
    decisions:
      - "Per-route analysis moves to BigQuery, where the analysts already do it."
    reworded: "we're paying way too much for custom metrics in DD, bring that down"
    symptom: "The monitoring invoice doubled and the usage page shows nearly two million timeseries. I suspect somebody is tagging by airport pair."

  - task: "Rotate the mTLS client certificate gds-gateway presents to the GDS"
    ticket: "SEC-744"
    repos: ["gds-gateway"]
    outcomes:
      - "Generated a new key and CSR, got it signed through the supplier portal and rolled it out from Vault, nine days ahead of expiry."
      - "Added a 45-day expiry monitor because signing takes a week."
    reworded: "The client cert gds-gateway uses for mutual TLS needs renewing. Can you do the CSR and get the new one deployed?"
    symptom: "Our flight distribution supplier emailed that the identity we use in the TLS handshake runs out soon, and after that they'll refuse our connections."

  - task: "Speed up the web-storefront merge request pipeline"
    repos: ["web-storefront", "ci-templates"]
    outcomes:
      - "Median duration went from 34 to 12 minutes."
      - "Keyed the pnpm store cache on the lockfile, persisted the Next.js build cache and split Jest across four parallel jobs."
      - "Type checking is now the longest step, at five minutes; not touched."
    decisions:
      - "Used needs: between jobs so lint no longer holds up the build."
    reworded: "storefront CI is too slow on MRs, what can we cache or parallelise?"
    symptom: "frontend devs say they wait over half an hour for a green tick on a one line css change"

  - task: "Fix Cloud NAT port exhaustion on outbound supplier calls"
    ticket: "INC-2058"
    repos: ["tf-network"]
    outcomes:
      - "NAT logs showed OUT_OF_RESOURCES drops on nodes running hotel-availability, which opens hundreds of short connections to a single bedbank address."
      - "Turned on dynamic port allocation, 256 to 8192 per VM, and shortened TIME_WAIT to 30 seconds. Drops are at zero."
      - "Asked team Pillow to enable keep-alive in their HTTP client."
    decisions:
      - "Added no NAT addresses, because every supplier would have to allowlist them first."
    reworded: "We're running out of source ports on the NAT gateway when calling suppliers. Please sort out the allocation."
    symptom: "at peak some outgoing connections to the bedbank time out, only from the busiest nodes, and they say the SYNs never reach them"

  - task: "Set up just-in-time production access for on-call engineers"
    ticket: "SEC-701"
    repos: ["tf-iam", "runbooks"]
    outcomes:
      - "Created Privileged Access Manager entitlements for GKE admin and Cloud SQL admin, with a two-hour maximum and a mandatory justification."
      - "Removed standing roles/editor from 23 engineers. Each grant is posted to the security channel."
    decisions:
      - "Whoever is on call is approved automatically, so nobody waits for an approver at night; everyone else needs one approval."
    reworded: "I want on-call to request temporary elevated prod rights instead of having them all the time"
    symptom: "Auditors don't like that twenty-odd people hold editor on the live project permanently. They still need a way in when they get paged, though."

  - task: "Stop duplicate booking confirmation emails from itinerary-mailer"
    ticket: "INC-2066"
    repos: ["itinerary-mailer"]
    outcomes:
      - "Slow PDF rendering ran past the 10-second Pub/Sub ack deadline, so messages were redelivered and sent again. About 8,400 customers were affected."
      - "Enabled lease extension and added an idempotency key of booking reference plus template, kept for 48 hours."
    decisions:
      - "Deduplicate in the consumer, which also covers manual replays."
    reworded: "itinerary-mailer is sending confirmations more than once, make it stop"
    symptom: "one reservation, three identical messages in the customer's inbox"

  - task: "Upgrade the production GKE clusters from 1.29 to 1.31"
    ticket: "PLAT-1203"
    repos: ["tf-gke", "fleet-config"]
    outcomes:
      - "Both regional clusters and all node pools are on 1.31, by way of 1.30."
      - "Drains stalled on two single-replica deployments whose PDBs allowed no disruption; gave each a second replica."
    decisions:
      - "Surge upgrades, as blue-green pools would have exceeded the CPU quota."
    reworded: "bump kubernetes two minors on prod, control plane and node pools"
    symptom: "google says our live k8s version is about to lose support"

  - task: "Block fare scraping bots at the edge"
    ticket: "SEC-760"
    repos: ["edge-config"]
    outcomes:
      - "Around 58% of flight searches came from headless clients on residential proxies, walking through every date on popular routes and never booking."
      - "Added Fastly rate limits keyed on TLS fingerprint and session, with a JavaScript challenge above 40 searches a minute."
      - "Look-to-book fell from 2,900:1 to 1,250:1, back under the contractual ceiling. Conversion did not move."
    decisions:
      - "Challenge rather than deny, because airport wifi and mobile carriers put many real customers behind one address."
      - "Authenticated metasearch partners are exempt."
    reworded: "Can we do something in Fastly about the scrapers harvesting our prices?"
    symptom: "look-to-book is through the roof and we're getting excess search fees. most of that traffic doesn't look human"

  - task: "Add lifecycle rules to the hotel photo bucket"
    repos: ["tf-storage"]
    outcomes:
      - "Noncurrent versions made up 210 of 340 TB. They now expire after 30 days, and originals move to Coldline after 90. Saves roughly $5k monthly."
    reworded: "set up expiry and colder storage classes for the hotel images in GCS"
    symptom: "340TB of property pictures?? why"

  - task: "Resolve rate-ingest consumer lag on the hotel-rates Kafka topic"
    ticket: "INC-2073"
    repos: ["rate-ingest", "kafka-config"]
    outcomes:
      - "Messages were keyed by chain ID, so one large chain's full refresh all landed on partition 7, which fell 14M messages behind."
      - "Rekeyed by property ID and raised partitions from 12 to 48. The backlog cleared in 35 minutes."
    decisions:
      - "Ordering only matters within a property, so the finer key is safe."
    reworded: "rate-ingest can't keep up with kafka, one partition is miles behind"
    symptom: "Room prices for one big chain are hours out of date on the site after they push a full refresh. Other hotels mostly look fine."

  - task: "Replace service account JSON keys in GitLab CI with Workload Identity Federation"
    ticket: "SEC-688"
    repos: ["ci-templates", "tf-iam"]
    outcomes:
      - "Created an identity pool that trusts GitLab ID tokens, bound by project path and protected ref."
      - "Moved 47 projects to the new auth template and deleted 31 keys, the oldest four years old."
      - "The data team's dbt project still has a key; they will switch next sprint."
    decisions:
      - "One deployer account per environment, so a feature branch cannot get production credentials."
    reworded: "make pipelines authenticate to GCP through OIDC so we can drop the key files"
    symptom: "years-old google creds are sitting in pipeline variables"

  - task: "Define SLOs and burn-rate alerts for checkout"
    ticket: "OBS-215"
    repos: ["observability"]
    outcomes:
      - "Agreed 99.9% success and 95% under eight seconds for the confirm-booking call with team Till, over 30 days."
      - "Added fast and slow burn monitors and an error budget dashboard in Terraform."
    decisions:
      - "Card declines and sold-out responses count as good events, since the platform behaved correctly."
    reworded: "Let's put service level objectives on the checkout flow, with error budget alerting."
    symptom: "Product asks how reliable completing a purchase is, and we have no agreed target or number to show. I'd also like a page when we're on course to miss it."

  - task: "Fix Redis evictions in fare-cache"
    ticket: "PLAT-1221"
    repos: ["fare-cache", "tf-datastores"]
    outcomes:
      - "A release wrote calendar-price keys without a TTL. Under volatile-lru, Memorystore evicted only the useful fare entries and the hit rate fell from 81% to 44%."
      - "Added a six-hour TTL, unlinked 22M orphaned keys and switched to allkeys-lfu. Hit rate is 83%."
    reworded: "fare-cache redis is full and evicting keys like crazy"
    symptom: "Since the price calendar shipped, about half of flight lookups miss and go to the supplier, where it used to be one in five. Entries vanish long before they should expire."

  - task: "Build per-merge-request preview environments"
    ticket: "DEVX-140"
    repos: ["ci-templates", "fleet-config", "web-storefront"]
    outcomes:
      - "A preview label now creates a namespace running the branch's storefront and mobile-bff at mr-N.preview.example.com, with everything else routed to staging."
      - "Environments are removed on merge or after 72 idle hours. Startup takes about four minutes."
    decisions:
      - "Shared staging backends, because supplier sandboxes limit concurrent sessions."
    reworded: "could each MR get its own throwaway deployment with a url?"
    symptom: "Designers can't click through a branch before it merges, and teams are queueing to borrow staging just to show their changes."

  - task: "Scrub passport numbers from application logs"
    ticket: "SEC-772"
    repos: ["booking-core", "observability"]
    outcomes:
      - "booking-core logged the whole advance passenger information payload when validation failed, including document number and date of birth."
      - "Masked the fields in the serializer and added a redaction rule in the log pipeline as a backstop."
      - "Datadog confirmed deletion of the affected 15 days. The privacy team has the timeline and the list of who ran matching queries."
    decisions:
      - "Redact before logs leave the cluster, so the vendor never receives the data."
    reworded: "We're logging passengers' passport details. Mask them and purge what's already there."
    symptom: "was debugging a validation error and could read a traveller's ID document number and DOB in plain text in datadog"

  - task: "Migrate Terraform state from one monolith into per-domain states"
    repos: ["tf-legacy", "tf-network", "tf-datastores"]
    outcomes:
      - "Split 3,100 resources into network, datastores, IAM and GKE states using removed and import blocks, with nothing recreated."
      - "Plans take under two minutes, down from 19. About 200 miscellaneous resources remain in tf-legacy."
    decisions:
      - "Cross-state lookups use data sources, so no team needs read access to another's state."
    reworded: "I'd like to break the giant terraform state into smaller ones. Something like network, databases, IAM and clusters. Nothing should get recreated along the way."
    symptom: "Any tiny infra change refreshes three thousand resources, and everybody else is stuck behind the lock for twenty minutes."

  - task: "Debug intermittent 503s from pay-router during rollouts"
    ticket: "INC-2080"
    repos: ["pay-router", "fleet-config"]
    outcomes:
      - "The Istio sidecar stopped five seconds after SIGTERM while card authorisations could take up to 25, cutting requests in flight."
      - "Set EXIT_ON_ZERO_ACTIVE_CONNECTIONS, a 10-second preStop and a 60-second grace period. Ten restarts under load produced no errors."
    decisions:
      - "No mesh retries on the authorise route, as they risk a double charge."
    reworded: "pay-router throws 503s every time we deploy it"
    symptom: "A handful of card payments fail at each release, then it's all fine again. Callers see: upstream connect error or disconnect/reset before headers. reset reason: connection termination"

  - task: "Run a restore drill for the loyalty-ledger database"
    repos: ["runbooks"]
    outcomes:
      - "Point-in-time recovery into an isolated project took 52 minutes against a one-hour RTO, and balances matched the source checksum."
      - "The runbook lacked the KMS grant for the target project; added it. Evidence is filed for the audit."
    reworded: "test that we can actually recover loyalty-ledger from backup, and time it"
    symptom: "If someone wiped the members' points balances tomorrow, could we get them back within the hour? Compliance wants proof."

  - task: "Move GitLab runners to Spot VMs with autoscaling"
    repos: ["tf-gke", "ci-templates"]
    outcomes:
      - "Replaced 14 always-on n2-standard-16 machines with the Kubernetes executor on a Spot pool that scales from zero. Runner cost is down 68%."
      - "Jobs retry on runner_system_failure; about 1.5% get preempted."
    decisions:
      - "Deploy and terraform apply jobs stay on a small on-demand pool, as they are unsafe to interrupt."
    reworded: "run CI jobs on preemptible nodes that scale down when idle"
    symptom: "idle build machines cost a fortune"

  - task: "Set up SPF, DKIM and DMARC for the deals sending domain"
    repos: ["tf-dns"]
    outcomes:
      - "SPF for deals.example.com exceeded ten lookups and the new mail vendor was not signing. Dropped two dead includes and published DKIM selectors."
      - "DMARC is at quarantine with 99.6% alignment; move to reject after a month of clean reports."
    reworded: "fix the email authentication DNS records for the deals subdomain"
    symptom: "Marketing says the weekly offers newsletter goes to spam or bounces at Gmail: 550 5.7.26 This mail has been blocked because the sender is unauthenticated"

  - task: "Reindex place-suggest in Elasticsearch with accent folding and no downtime"
    ticket: "SRCH-530"
    repos: ["place-suggest"]
    outcomes:
      - "Built places-v9 with ICU folding, replayed the top 5,000 queries against it and swapped the alias."
      - "Zero-result queries fell from 6.1% to 2.3%. The old index stays for a week."
    decisions:
      - "Kept an unfolded subfield with a boost, so exact spellings rank first."
    reworded: "rebuild the place-suggest index so it ignores diacritics, without taking it offline"
    symptom: "typing Malaga or Zurich in the destination box finds nothing, you have to spell it Málaga / Zürich"

  - task: "Propagate trace context across Kafka in the booking flow"
    ticket: "OBS-231"
    repos: ["kotlin-commons", "booking-core", "ticketer"]
    outcomes:
      - "The outbox relay discarded headers, so every consumer began a new trace. traceparent is now stored on the outbox row and restored on publish."
      - "One trace now covers checkout through ticket issue. refund-worker still needs the library bump."
    decisions:
      - "Batch consumers use span links, since a batch has many parents."
    reworded: "get traceparent carried through kafka messages between booking-core and its consumers"
    symptom: "In APM I can follow a purchase until the event is published, then it just ends, and ticketing shows up as a separate unconnected thing."

  - task: "Automate offboarding with Okta SCIM for GitLab, Datadog and PagerDuty"
    ticket: "SEC-715"
    repos: ["tf-okta"]
    outcomes:
      - "Provisioning is on for all three, and deactivation reaches them within minutes."
      - "Reconciliation found 19 accounts belonging to leavers, four with live access tokens. All revoked; none was used after the leaving date."
    reworded: "When someone's deactivated in Okta they should be removed from our SaaS tools automatically. Can you wire that up?"
    symptom: "leavers still have working logins"

  - task: "Fix the nightly airline settlement CronJob skipping on the clock change"
    ticket: "INC-2091"
    repos: ["settlement-batch"]
    outcomes:
      - "The job was scheduled for 02:30 Europe/Amsterdam, a time that did not exist on the last Sunday of March."
      - "Ran the missed day by hand, moved the schedule to UTC and added a monitor for no success in 26 hours."
    reworded: "settlement cron didn't fire when daylight saving kicked in, make it DST-proof"
    symptom: "Finance has no airline remittance file for the last Sunday in March. No failed pod, no error, and the days on either side are fine."

  - task: "Upgrade the JVM services from Java 11 to 21"
    ticket: "PLAT-1150"
    repos: ["base-images", "kotlin-commons", "gds-gateway"]
    outcomes:
      - "Published a Temurin 21 base image and moved 17 of 19 services. p99 GC pauses roughly halved."
      - "gds-gateway needed a newer JAXB and two add-opens flags for its SOAP stubs."
      - "ticketer and settlement-batch are held back by a vendor SDK that uses removed internals."
    decisions:
      - "Skipped 17 to go through regression testing once."
    reworded: "We should get the Kotlin and Java backends off 11 and onto JDK 21. Start with the base image and tell me which ones won't go."
    symptom: "Backend teams want virtual threads and Spring Boot 3, but the runtime in our base image is too old for either."

  - task: "Reduce BigQuery cost of the search-events dashboards"
    ticket: "FIN-325"
    repos: ["warehouse-models"]
    outcomes:
      - "Six Looker tiles scanned the whole unpartitioned 38 TB search_events table on every refresh."
      - "Partitioned by day, clustered by market, required a partition filter and pointed the tiles at a daily rollup. Bytes billed dropped 94%."
    decisions:
      - "Stayed on on-demand pricing; the remaining usage is too low to justify slots."
    reworded: "The dashboards on top of search_events are costing a lot in BQ. Could you see what they scan and make them cheaper?"
    symptom: "each time someone opens the route demand report in Looker it reads tens of terabytes and costs us a couple hundred dollars"

  - task: "Set up an HA VPN to the rail supplier's data centre"
    ticket: "NET-402"
    repos: ["tf-network", "rail-adapter"]
    outcomes:
      - "Two IPsec tunnels with BGP are up, and failover took eight seconds in testing."
      - "Their 10.40.0.0/16 overlaps our pod range, so traffic goes through a proxy pair in a transit VPC on an agreed /28."
      - "Their test reservation system is reachable; production waits on their firewall change."
    decisions:
      - "VPN over Interconnect, as traffic is under 20 Mbit/s."
    reworded: "We need redundant site-to-site IPsec tunnels to the rail partner."
    symptom: "The train operator won't expose its reservation API to the internet, and their internal addresses clash with ours. How do we reach it?"

  - task: "Stabilise the flaky Playwright booking tests"
    repos: ["e2e-suite"]
    outcomes:
      - "Most failures came from parallel workers competing for the same seats in the airline sandbox; the rest from a date picker helper that broke at month end."
      - "Replaced the sandbox with WireMock recordings and froze the clock. Failure rate went from 18% to under 1% over 200 runs."
    decisions:
      - "Kept one non-blocking nightly run against the real sandbox to catch drift."
    reworded: "playwright e2e for the booking journey fails at random, pls deflake"
    symptom: "Everyone just hits retry on the browser tests until they pass. Usually it's 'seat no longer available', and it's worse around the 31st."

  - task: "Put PgBouncer in front of the hotel-inventory database"
    ticket: "PLAT-1236"
    repos: ["hotel-availability", "fleet-config"]
    outcomes:
      - "At full scale, 90 pods with 20 connections each exceeded max_connections of 1,000."
      - "Deployed three PgBouncer replicas in transaction mode with prepared statement support. Server connections now peak at 140."
    decisions:
      - "A central pool rather than sidecars, which would still grow with pod count."
      - "Flyway connects directly because it needs session locks."
    reworded: "can you add a connection pooler between the app and the hotel inventory postgres? pgbouncer probably, transaction mode if the app copes with it"
    symptom: "whenever hotel-availability scales out the new pods crash with FATAL: remaining connection slots are reserved"

  - task: "Sign container images and enforce verification at admission"
    ticket: "SEC-730"
    repos: ["ci-templates", "cluster-policies"]
    outcomes:
      - "Builds on protected branches now sign with cosign and a KMS key. Kyverno verifies signatures, enforcing in staging and auditing in production."
      - "Eleven third-party images must be mirrored and signed before production can enforce."
    reworded: "Have CI sign every image it builds, with cosign or similar. Then I want the cluster to reject anything without a valid signature."
    symptom: "Nothing stops someone from building a container on their laptop, pushing it and running it in prod. I want proof that what runs came out of our pipeline."

  - task: "Clean up noisy PagerDuty alerts for the platform rotation"
    repos: ["observability"]
    outcomes:
      - "Of 412 pages in 60 days, 71% resolved by themselves within five minutes."
      - "Deleted 26 monitors, downgraded node CPU and single pod restarts to Slack, and grouped the rest by service. The first week had nine pages."
    decisions:
      - "A monitor may page only if it has a runbook and needs action before morning."
    reworded: "go through what pages the platform on-call and get rid of the non-actionable stuff"
    symptom: "woken 5x overnight for nothing, again"

  - task: "Fix slow DNS lookups in the cluster"
    repos: ["tf-gke", "service-chart"]
    outcomes:
      - "With ndots:5, each external name went through five search domains first, overloading kube-dns. Dropped UDP packets caused five-second resolver timeouts."
      - "Enabled NodeLocal DNSCache and set ndots:2 in the shared chart. Lookup p99 is 4 ms."
    reworded: "name resolution from pods is sluggish, should we add a node-local cache?"
    symptom: "Some requests take exactly 5s extra before they even start connecting, across all services. The Node ones occasionally log getaddrinfo EAI_AGAIN."

  - task: "Create a Backstage template for new supplier adapters"
    repos: ["dev-portal", "adapter-skeleton"]
    outcomes:
      - "The template creates the repo, pipeline, Flux entry, Vault path and default monitors from one form."
      - "Team Junction tried it for a ferry integration and reached staging in 25 minutes."
    decisions:
      - "It opens merge requests against shared repos, so review still applies."
    reworded: "add a scaffolder to backstage for spinning up a supplier adapter service"
    symptom: "Every time we sign a new provider, devs copy the car hire repo and spend three days renaming things and wiring it up. Should be one form."

  - task: "Migrate booking_segments.id from int to bigint"
    ticket: "PLAT-1249"
    repos: ["booking-core"]
    outcomes:
      - "The sequence was at 91% of the 32-bit range, about seven weeks from running out."
      - "Added a shadow column kept in step by a trigger, backfilled in batches over four nights, built the index concurrently and swapped under a two-second lock."
      - "Added a monitor on all sequences at 70%. The old column still needs dropping."
    decisions:
      - "Avoided ALTER COLUMN TYPE, which would have locked the table for about five hours."
    reworded: "widen the primary key on booking_segments to 64 bit, online"
    symptom: "The table with a row per flight leg is numbering them close to 2.1 billion. Inserts start failing when it gets there, right?"

  - task: "Respond to the payment provider API key leaked in a public repo"
    ticket: "SEC-781"
    repos: ["partner-sdk-examples", "pay-router"]
    outcomes:
      - "A live key was committed in a sample .env file and exposed for 11 hours. Revoked it and issued a restricted replacement through Vault."
      - "The provider's logs show no calls from unknown addresses."
      - "Purged the history and turned on secret push protection for the group."
    reworded: "our PSP key ended up in a public repository, need to revoke it and check for misuse"
    symptom: "A researcher wrote in to say the sample code we publish for partners has a .env that lets anyone issue real card refunds."

  - task: "Pre-scale the search tier ahead of TV campaign slots"
    repos: ["fleet-config"]
    outcomes:
      - "Traffic rises sixfold within 40 seconds of an advert, while new nodes and JVM warm-up need four minutes."
      - "Added KEDA cron triggers from marketing's airing schedule and low-priority placeholder pods to keep nodes warm. The first slot held p95 at 1.8 s."
    decisions:
      - "Scheduled capacity costs about a tenth of a permanently higher minimum."
    reworded: "marketing has sent the times the tv ads air. can we get extra search replicas and nodes up a bit before each one"
    symptom: "Our commercial runs at half-time on Saturday. Last time the spike was over before the autoscaler had done anything, and visitors got spinners."

  - task: "Upgrade Istio from 1.19 to 1.22 using revisions"
    ticket: "NET-415"
    repos: ["mesh-config"]
    outcomes:
      - "Installed the new control plane alongside the old and moved namespaces over by revision tag, gateways last. Rewrote one EnvoyFilter that used a removed field."
      - "The payments namespace waits for its change window; the old istiod goes after that."
    reworded: "time to get istio up to a newer release, canary control plane style"
    symptom: "our service mesh is out of support and the scanner flags envoy CVEs in every single sidecar"

  - task: "Stop Fastly serving cached pages in the wrong currency"
    ticket: "INC-2102"
    repos: ["edge-config", "web-storefront"]
    outcomes:
      - "Destination landing pages became cacheable in a release, but the cache key ignored the currency cookie, so the first visitor at each POP set it for everybody."
      - "Normalised the cookie into a header, added it to Vary and purged. Checkout amounts were never affected."
    decisions:
      - "Vary on 14 normalised values rather than on the whole cookie, to keep the hit ratio."
    reworded: "CDN cache needs to vary by currency on the landing pages, it's mixing them up"
    symptom: "UK visitors are seeing the Lisbon page priced in Swedish kronor. Add a random query string and it's pounds again."

  - task: "Delete orphaned disks, snapshots and static IPs across GCP projects"
    repos: []
    outcomes:
      - "Removed 186 disks, 940 snapshots and 27 addresses, saving $3,900 monthly."
    reworded: "sweep our gcp projects for unattached PDs, stale snapshots and unused IPs"
    symptom: "The bill has thousands a month for volumes and reserved addresses that don't seem to belong to any machine."

  - task: "Add default-deny network policies around the cardholder data namespace"
    ticket: "SEC-752"
    repos: ["cluster-policies"]
    outcomes:
      - "Mapped real flows from two weeks of Dataplane V2 logs, then denied everything else into and out of the payments namespace."
      - "Only booking-core and refund-worker can reach pay-router, and only pay-router can reach card-vault. Egress is limited to the two processors, DNS and telemetry."
      - "The segmentation retest passed and the report is with the PCI assessor."
    decisions:
      - "FQDN policies for the processors, whose addresses change without notice."
    reworded: "lock down the payments namespace with NetworkPolicies, allowlist only"
    symptom: "PCI pentest finding: they could reach card-vault from a random marketing pod."

  - task: "Make the local dev stack work on Apple Silicon"
    repos: ["devstack", "base-images"]
    outcomes:
      - "Five internal images were amd64-only and ran under emulation, where the GDS simulator segfaulted."
      - "Published multi-arch builds with buildx. Compose startup went from 11 minutes to 90 seconds."
    reworded: "we need arm64 images for the docker compose dev setup so it runs on M-series macs"
    symptom: "New starters with the new MacBooks can't bring anything up on their machines. qemu: uncaught target signal 11 (Segmentation fault)"

  - task: "Recover from the Debezium replication slot filling the refunds database disk"
    ticket: "INC-2110"
    repos: ["kafka-config", "tf-datastores"]
    outcomes:
      - "The connector had failed silently on Friday, and its inactive slot retained 780 GB of WAL."
      - "Restarted it with a larger maximum message size; it caught up and the space was released."
      - "Set max_slot_wal_keep_size and added monitors on slot lag and connector state."
    decisions:
      - "Kept the slot, because dropping it meant a full re-snapshot into the warehouse."
    reworded: "WAL piling up on the refunds db because of a stuck CDC slot"
    symptom: "Refunds postgres is at 96% storage and climbing though the tables are barely growing. Maybe related: the warehouse copy hasn't updated since Friday."

  - task: "Add canary releases with automatic rollback to mobile-bff"
    ticket: "PLAT-1262"
    repos: ["mobile-bff", "fleet-config"]
    outcomes:
      - "Flagger shifts traffic through 5, 25 and 50 percent, checking error rate and p95 at each step."
      - "A deliberately broken build was rolled back in three minutes."
    decisions:
      - "Flagger over Argo Rollouts, because we already run Flux."
    reworded: "progressive delivery for mobile-bff: shift traffic gradually and revert on errors"
    symptom: "A bad deploy of the API behind the phone apps hits every user at once and stays until a human notices. Could a few percent get it first?"

  - task: "Give the outsourced call centre access to agent-desk through Identity-Aware Proxy"
    ticket: "SEC-766"
    repos: ["tf-iam", "agent-desk"]
    outcomes:
      - "agent-desk is behind IAP at desk.example.com, federated with the vendor's identity provider and restricted to managed devices."
      - "The 40-seat pilot works. The remaining 260 seats move next month, after which their VPN profile is removed."
    decisions:
      - "Per-application access, since the VPN exposed the whole internal network."
    reworded: "The external call center staff need to get into agent-desk. Can we put it behind IAP and let them sign in with their own company's accounts?"
    symptom: "Three hundred third-party support reps get our full corporate VPN just to open one web tool. There must be a narrower way."

  - task: "Add timeouts and circuit breaking per airline in ndc-connector"
    ticket: "INC-2118"
    repos: ["ndc-connector"]
    outcomes:
      - "One carrier's API hung for 60 seconds per call and used up the shared worker pool, stalling offers from all 22 carriers for 47 minutes."
      - "Each carrier now has its own bulkhead, an eight-second timeout and a breaker. Confirmed by fault injection in staging."
    decisions:
      - "Return partial results, as a page missing one carrier is better than none."
    reworded: "ndc-connector needs a breaker and a deadline for each carrier"
    symptom: "why does one airline's API hanging take out the offers from all the other airlines too??"

  - task: "Set up Renovate across the GitLab group"
    repos: ["renovate-config"]
    outcomes:
      - "Self-hosted Renovate runs nightly over 112 repos. Minor updates are grouped weekly, and patches to dev dependencies merge themselves when green."
    decisions:
      - "At most five open merge requests per repo, so teams are not flooded."
    reworded: "roll out a bot that opens dependency update MRs on all our repos"
    symptom: "nobody ever bumps their libraries"

  - task: "Reduce inter-zone egress charges between fare-search and fare-pricer"
    ticket: "FIN-337"
    repos: ["mesh-config"]
    outcomes:
      - "Flow logs showed 610 TB a month crossing zones between the two, as uncompressed gRPC responses."
      - "Enabled locality-aware load balancing, topology spread and zstd. Cross-zone volume is down 85%."
    decisions:
      - "Kept three zones with failover; a single zone would be cheaper but unsafe."
    reworded: "keep fare-search to fare-pricer traffic in the same zone so we stop paying for it"
    symptom: "What's behind the huge 'Network Inter Zone Data Transfer Out' line on the invoice?"

  - task: "Add synthetic checks for the search-to-payment journey from several countries"
    repos: ["observability"]
    outcomes:
      - "Datadog browser tests run every five minutes from six locations, going from the home page to the card form without buying."
      - "They page when two consecutive runs fail at one location. Their traffic is excluded from analytics."
    reworded: "I'd like scripted browser probes going through search up to the pay page, from different regions"
    symptom: "How would we notice if the site broke only for visitors in Australia?"

  - task: "Migrate Vault from the Consul backend to integrated Raft storage"
    ticket: "PLAT-1172"
    repos: ["vault-config", "fleet-config"]
    outcomes:
      - "Ran operator migrate in a 12-minute window. Vault now has five Raft nodes across three zones, with hourly snapshots to GCS."
      - "Consul had no other users and is uninstalled."
    decisions:
      - "Froze deploys during the window, since running pods keep their secrets but new ones could not fetch any."
    reworded: "switch vault's storage to raft"
    symptom: "We run a whole Consul cluster only so the secrets manager has somewhere to keep its data. Can we get rid of it?"

  - task: "Automate GDPR erasure across the traveller data stores"
    ticket: "PRIV-88"
    repos: ["privacy-orchestrator", "warehouse-models"]
    outcomes:
      - "A workflow now takes a customer ID and deletes or anonymises it in profiles, bookings, loyalty, Elasticsearch and BigQuery, recording a receipt for each."
      - "Cleared the backlog of 340 requests. The marketing vendor is still a manual step."
    decisions:
      - "Invoices are kept seven years for tax with contact details removed."
      - "Requests are deferred while the customer has an upcoming trip."
    reworded: "build a pipeline for right-to-be-forgotten requests that covers all our databases"
    symptom: "When a customer asks us to remove everything we hold on them, someone runs SQL by hand in five places, and we're missing the 30 day deadline."

  - task: "Work around Docker Hub rate limits with a pull-through cache"
    repos: ["ci-templates", "tf-storage"]
    outcomes:
      - "Runners now pull through an Artifact Registry remote repository. No 429s since."
    reworded: "mirror dockerhub so we stop getting throttled"
    symptom: "builds failing every afternoon while fetching postgres:16 with 429 toomanyrequests"

  - task: "Decommission the legacy package-holidays VMs"
    repos: ["tf-legacy", "edge-config"]
    outcomes:
      - "The eight CentOS 7 machines served only old brochure URLs and one weekly export that nobody read."
      - "Added 301 redirects at the edge, archived the MySQL dump, powered them off for two weeks and then deleted them."
    reworded: "Time to retire the old package holidays servers. Check what still hits them, keep a copy of the data, then delete the lot."
    symptom: "There are still eight CentOS 7 boxes running the brochure site for a product we stopped selling. Does anything depend on them?"

  - task: "Enforce schema compatibility checks for booking events in CI"
    ticket: "PLAT-1270"
    repos: ["event-schemas", "kafka-config"]
    outcomes:
      - "The registry's compatibility was NONE, which let a renamed Avro field break three consumers."
      - "Set FULL_TRANSITIVE on the booking subjects, turned off auto-registration and added a merge request job that tests changes against the registry."
    decisions:
      - "Breaking changes need a new versioned topic."
    reworded: "fail the MR if an avro change to the booking events isn't backwards compatible"
    symptom: "A producer renamed one field and three downstream teams woke up to SerializationException. How do we catch that before it merges?"

  - task: "Fix flight-status WebSocket disconnects at the load balancer"
    repos: ["flight-status", "fleet-config"]
    outcomes:
      - "The backend service had the default 30-second timeout, which closed the sockets and caused constant reconnects."
      - "Raised it to an hour with a BackendConfig and added 20-second pings. Reconnects fell by 98%."
    reworded: "the LB keeps dropping flight-status websockets. is there a timeout on it somewhere? clients see close code 1006"
    symptom: "live gate updates reconect every 30s"

  - task: "Label GCP resources by team and build a cost showback report"
    ticket: "FIN-280"
    repos: ["tf-modules", "warehouse-models"]
    outcomes:
      - "Added default team and product labels to the Terraform modules and turned on GKE cost allocation."
      - "The monthly report attributes 93% of spend; the rest is shared networking and support."
    decisions:
      - "Shared clusters are split by resource requests, since that is what teams control."
    reworded: "tag everything with its owning team so we can break cloud spend down per team"
    symptom: "The CFO wants to know how much of the Google bill is flights vs hotels vs payments, and I can't tell her."

  - task: "Generate an anonymised staging dataset from production bookings"
    repos: ["staging-seeder"]
    outcomes:
      - "A weekly job samples 2% of bookings with their related rows, replaces personal fields with consistent fakes and shifts travel dates into the future."
      - "It loads in 18 minutes. Free-text agent notes are dropped entirely."
    decisions:
      - "Masking runs inside the production project, so raw data never leaves it."
    reworded: "I want staging seeded from a sample of prod bookings. All the personal data has to be masked first, obviously. Ideally it refreshes itself."
    symptom: "QA can't test changes or cancellations because all the trips in the test env are in the past and there's only a dozen. They need realistic ones, without real people in them."

  - task: "Find out why Flux stopped reconciling the production cluster"
    ticket: "INC-2125"
    repos: ["fleet-config"]
    outcomes:
      - "The Git token used by source-controller had reached its one-year expiry, leaving the cluster on a 19-hour-old revision."
      - "Replaced it with a read-only deploy key, released the 14 queued changes in order and added an alert for sources not ready."
    reworded: "flux isn't syncing prod anymore, take a look?"
    symptom: "Everything merged since yesterday is green in the pipeline but none of it is live. Pods are all still on the old tags, for every team."

  - task: "Add per-partner rate limits to partner-api"
    ticket: "PLAT-1281"
    repos: ["partner-api", "mesh-config"]
    outcomes:
      - "Deployed Envoy's global rate limit service keyed on API client, with three tiers taken from the contracts. Responses carry Retry-After."
      - "Ran a week in shadow mode; two affiliates were over their tier and were told before enforcement."
    decisions:
      - "Fail open if the limiter is down, and never limit booking or cancellation calls."
    reworded: "Each partner-api client should get its own request quota, based on what's in their contract. Return a 429 once they go over."
    symptom: "One affiliate's bulk job sends 900 rps with a valid key and slows our B2B endpoints down for all the other affiliates."

  - task: "Shard the MongoDB reviews collection"
    ticket: "PLAT-1210"
    repos: ["guest-reviews", "tf-datastores"]
    outcomes:
      - "At 2.6 TB the working set no longer fitted in memory on the largest tier we can justify."
      - "Moved to three shards on hashed property ID. Balancing took four days, and read p95 went from 900 ms to 60 ms."
      - "The moderation queue query now hits every shard; team Pillow will give it its own collection."
    decisions:
      - "Property ID as the key, because nearly every read is for one hotel."
    reworded: "split the reviews mongo across multiple shards, need to pick a key"
    symptom: "guest ratings data has outgrown its single replica set"

  - task: "Fix iOS signing in the mobile release pipeline"
    repos: ["traveller-ios"]
    outcomes:
      - "The distribution certificate had expired and existed only in one Mac runner's keychain. Issued a new one, moved signing to fastlane match and shipped 8.14 to TestFlight."
    reworded: "code signing is broken on the iOS release job"
    symptom: "iphone builds can't reach testflight"

  - task: "Write and rehearse the regional failover plan for the booking path"
    ticket: "PLAT-1290"
    repos: ["runbooks", "tf-network", "tf-datastores"]
    outcomes:
      - "Wrote the procedure for moving from europe-west4 to europe-west1: promote the replicas, scale the standby cluster, then switch the edge origin."
      - "The game day in staging took 38 minutes against a target of 30, mostly spent waiting for nodes."
      - "Two suppliers have not allowlisted the standby region's addresses, so those bookings would fail. Requests are sent."
      - "Replica lag stayed under two seconds, which bounds the bookings we could lose. Failback is written down but untested, and is the subject of the next exercise."
    decisions:
      - "Warm standby over active-active, because seat and room holds need a single writer."
      - "A person triggers failover, as promoting a replica cannot be undone."
    reworded: "We need a DR runbook for switching bookings to the second region, plus a game day to try it."
    symptom: "can we keep selling if europe-west4 dies?"

  - task: "Remove the CPU throttling on seatmap"
    repos: ["seatmap"]
    outcomes:
      - "The Go runtime saw 32 host cores under a one-core limit and was throttled in 60% of periods. Set GOMAXPROCS from the limit; p99 fell from 1.4 s to 180 ms."
    reworded: "seatmap pods are getting cpu throttled, fix the limits or gomaxprocs or whatever it is"
    symptom: "seat picker stalls, yet looks idle"

unrelated:
  - "Add a Pub/Sub topic and subscription for the new baggage tracking service. Dev and staging only for now. The team hasn't settled on a message format yet."
  - "fare-search needs a new env var for the carbon emissions feature, can you add it in all three envs"
  - "what's our domain registrar, and is auto-renew on for the country domains?"
  - "Let's pick up the Airflow to Cloud Composer move. I think we had eleven DAGs left."
  - "install pg_trgm on the agent-desk database pls"
  - "Can you write the Q3 platform roadmap one-pager from my notes?"
  - "The Android build dies in R8 with 'Missing class okhttp3.internal.Util' since this morning."
  - "set up a Slack workflow for people to request help from the platform team"
  - "I need a GPU node pool for the ranking team's training experiments. L4s, two at most."
  - "Back to the LaunchDarkly to Unleash migration, which SDKs are still outstanding?"
  - "fx-rates is getting an empty XML from the central bank feed on public holidays and crashing"
  - "Add a Content-Security-Policy header to web-storefront, report-only to begin with."
  - "swap my pagerduty shift next thursday with whoever has the monday"
  - "How do I make Terraform generate README docs for module inputs?"
  - "We need an SFTP drop for the insurance underwriter to collect daily policy files."
  - "carry on with the public status page, we'd got as far as the component list"
  - "Boarding pass PDFs show empty boxes for Thai and Japanese names. Missing fonts in the container?"
  - "enable http/3 on fastly"
  - "We're hiring a senior SRE and I'm doing the technical round on Friday. Draft about an hour of questions, with one debugging exercise and notes on what a good answer looks like."
  - "Our Sentry stack traces are minified again, the source maps aren't being uploaded"
  - "Could you add CODEOWNERS to fleet-config so each team approves its own directory?"
  - "Where did we land on the RabbitMQ retirement? I remember the voucher queue was the last one."
  - "the SMS provider is rejecting our sender ID in Singapore, what do we have to register"
  - "Turn on Vault's transit engine, the risk team wants to HMAC device fingerprints."
  - "git clone of the design assets repo is 9GB, can we move the binaries to LFS"
  - "Compare one-year and three-year committed use discounts for our N2 usage."
  - "Need to finish the Python 3.12 bump for the pricing notebooks that we started in spring."
  - "loyalty-ledger wants a cron to expire gold status on 1 Feb, can you write the manifest"
  - "Apple Pay domain verification is failing, the .well-known file gives a 404"
  - "Make a Datadog dashboard for the office TV with today's bookings and top destinations."
  - "The office guest wifi can't see the printers since the access points were replaced. I think it's mDNS not crossing VLANs. What should I ask facilities to change?"
  - "Continue the Confluence to TechDocs export please. The attachments were coming out with broken links."
  - "Error: UPGRADE FAILED: spec.selector: field is immutable. That's on car-hire-adapter in dev after I renamed the chart."
  - "What would it take to serve the site in mainland China? ICP licence, hosting, that sort of thing."
  - "add a .editorconfig and ktlint to kotlin-commons"
  - "The Google Maps geocoding quota runs out at 4pm every day, can we request more?"
  - "Can we resume the ClickHouse proof of concept for the experimentation team? We had one node loaded with A/B assignments. They've finally sent the queries they want to try."
  - "Publish the partner-api OpenAPI spec as a docs site with a try-it console."
  - "can you explain how kubernetes leader election leases work? writing a small operator"
  - "Security wants Falco on the nodes to detect shells being opened in containers. Can you sketch out the install?"
  - "rename the GitLab subgroup 'labs' to 'incubator' without breaking remotes"
  - "We were halfway through moving the travel blog off WordPress. Let's do the media library next."
  - "Android push notifications from price-alerts stopped. FCM returns 404 on the legacy send endpoint."
  - "Create a BigQuery dataset for the HR survey and give just the people analytics group read on it."
  - "Legal is asking whether we ship anything under AGPL. Is there a licence scanner we could run once to get them a spreadsheet? It's for the due diligence pack."
  - "Need a script that turns conventional commits into release notes and posts them to Slack."
  - "pick up the IPv6 rollout on the public endpoints where we left it. iirc the help centre had its AAAA record and the main site didn't yet"
  - "hotel-content's translation import is mangling apostrophes into â€™, where's the encoding going wrong"
  - "Please brand the Okta sign-in page with the new logo and colours."
  - "The corporate travel product needs SAML login for its first enterprise customer. What do we need from their IT?"
  - "hackathon is next week and about forty people signed up. can you set up a sandbox gcp project for it, with the maps and translation apis switched on"
  - "Following up on the DORA metrics collector from last quarter: lead time still comes out negative for cherry-picks."
  - "Universal links open Safari instead of the app ever since the rebrand."
  - "Set up Kafka UI in dev so people can browse messages without the CLI."
  - "my kubectl says gke-gcloud-auth-plugin not found after I reinstalled gcloud"
  - "Can you review this ADR on GraphQL federation vs REST for the trips page? Mostly the operational bits."
  - "let's get the self-hosted Metabase move finished, only the saved questions were left to import"
  - "We need a private PyPI in Artifact Registry for the data science team's shared package."
  - "robots.txt and the sitemap for the new italian site are 404ing"
  - "Gift card balances are off by a cent after partial redemption. Is it float rounding in voucher-service?"
  - "People keep asking for a dark mode in Backstage. Can you add the toggle and make sure our logo is still readable on it?"
  - "Where were we with the YubiKey rollout? I need the list of who hasn't enrolled."
  - "I promised the backend guild a workshop on reading flame graphs. Could you put together 45 minutes of material with a toy app to practise on?"
  - "The fraud team wants to deploy a model endpoint on Vertex AI. Can you write the Terraform for it?"
  - "ticketer needs a second IATA office id configured for the Canadian point of sale"
  - "Receipt uploads in the claims form should be virus scanned before anyone opens them."
  - "contine the protobuf move to buf, we'd done lint but not codegen"
  - "What's the cleanest way to host map tiles ourselves? Looking at PMTiles."
  - "Add a kubectl plugin or alias that shows the current context in my zsh prompt, red for prod."
  - "mobile-bff should return 426 to app versions below 7.0, where does that config live"
  - "The e-invoicing mandate in Poland starts soon and finance needs somewhere to run the vendor's connector."
  - "Back on the Windows jump box for the accounting package. RDS licensing was the blocker last time."
  - "we need a security.txt"
  - "Can you convert the Groovy Gradle files in refund-worker to the Kotlin DSL?"
  - "Draft the announcement for the December change freeze, 18th to the 3rd, with how to ask for an exception."
  - "The GeoIP database is eight months old. Set up the weekly MaxMind download."
  - "More on the Salesforce case sync we were building: attachments over 5MB still don't come across."
  - "Elasticsearch licence renewal quote came in. Which paid features do we actually use?"
  - "jq question: how do I flatten nested arrays and keep the parent id"
  - "Browser console on the check-in widget says: No 'Access-Control-Allow-Origin' header is present on the requested resource. It's loading fonts from our assets bucket."
  - "archive gitlab projects with no commits in two years"
  - "Let's return to the Temporal evaluation for group booking approvals. We had a hello-world worker running."
  - "The acquisition closes next month, and I have to plan merging their Google Workspace into ours."
  - "Can place-suggest get the new Western Sydney airport added to its reference data?"
  - "build a slash command that opens an incident channel and a notes doc"
  - "The sustainability team is asking for our cloud carbon footprint for the annual report."
  - "still need to wrap up the Storybook hosting from a while back, the versioned urls weren't done"
  - "Server-side Google Tag Manager: marketing wants it on Cloud Run. How much work is that?"
  - "Add an Istio route so /v2/cars goes to the new car-search service in staging."
  - "The hotel lobby kiosks need a way to get OS updates remotely. Any thoughts on Mender vs balena?"
  - "reopen the NetBox inventory work, the office switches never got imported"
  - "Can you lint the shell scripts in runbooks with shellcheck and fix what it finds?"
  - "Calendar invites from itinerary-mailer show the arrival in the departure city's timezone."
  - "need an LLM gateway so teams stop each signing up to model providers on their own cards"
  - "Picking the ops handbook rewrite back up. The chapter on severity levels is next."
  - "Add Lighthouse accessibility scores as a weekly report for the help centre."
  - "pay-router is adding iDEAL, they need a public webhook path opened for the callbacks"
  - "Can we go on with the short link service for SMS? The schema was agreed but nothing's deployed."
  - "What does SameSite=None do to our white-label iframe now that Safari blocks third-party cookies?"
  - "draft tomorrow's retro agenda"
