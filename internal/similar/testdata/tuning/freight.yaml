# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# A freight and warehouse company with AWS (EKS, RDS, Kafka), self-hosted GitLab, and Proxmox, k3s and Windows servers at its depots.
work:
  - task: "Investigate consign-api 503s during the 17:00 booking cut-off"
    ticket: "INC-2041"
    repos: ["consign-api", "eks-apps"]
    outcomes:
      - "The HPA takes consign-api from 8 to 30 pods just before cut-off and each pod opens 25 Postgres connections, which exceeds max_connections of 600 on the RDS instance."
      - "Put PgBouncer in transaction mode in front of the database and cut the per-pod pool to 10. The next two peaks had no errors and topped out at 140 server connections."
      - "Left: the manifest worker still connects directly because it relies on session advisory locks."
    decisions:
      - "PgBouncer rather than RDS Proxy, which pinned nearly every session in a trial."
      - "No larger instance, since CPU never passed 45%."
    reworded: "Back to the consign-api errors we were getting at the five o'clock booking deadline. I think one worker still had to be moved behind the pooler?"
    symptom: "customers can't place shipments in the late afternoon rush, logs say FATAL: sorry, too many clients already"

  - task: "Fix handheld scanners dropping Wi-Fi in the Corby high-bay aisles"
    ticket: "NET-318"
    repos: ["depot-network"]
    outcomes:
      - "Scanners clung to distant access points on 2.4 GHz and did a full 802.1X exchange on every roam, taking up to nine seconds."
      - "Enabled 802.11r on the warehouse SSID, made it 5 GHz only and lowered transmit power. Disconnects fell from about 300 a shift to 12."
      - "Aisles 41 to 44 still have a dead spot and need a directional antenna."
    decisions:
      - "Kept off DFS channels because radar events were forcing channel changes."
    reworded: "Where did we get to with the wireless roaming for the Corby scanners? I remember it was mostly better. A few aisles at the far end still had no coverage."
    symptom: "Pickers at Corby say their guns lose the session whenever they drive between the tall racks. They have to stop and wait for it to come back."

  - task: "Upgrade the production EKS cluster from 1.29 to 1.31"
    ticket: "PLAT-1187"
    repos: ["aws-infra", "eks-apps"]
    outcomes:
      - "Control plane taken through 1.30 to 1.31, with CoreDNS, kube-proxy and the VPC CNI updated at each step."
      - "General node groups are rolled. The batch group is still on 1.29 because a routeweaver PodDisruptionBudget allows zero disruptions."
    decisions:
      - "In place rather than a second cluster, as staging had gone through cleanly."
    reworded: "let's finish the kubernetes version bump on prod eks, the batch nodes were left behind"
    symptom: "AWS is warning that our main cluster's version is about to fall into extended support. What's still on the old kubelet?"

  - task: "Cut NAT gateway data processing charges"
    repos: ["aws-infra"]
    outcomes:
      - "Flow logs showed 80% was S3 and ECR traffic from private subnets. Added VPC endpoints for both, saving about $3,100 a month."
    decisions: []
    reworded: "did the vpc endpoints bring the NAT bill down as much as we hoped? want to carry on with that"
    symptom: "why's private subnet egress so expensive"

  - task: "Replace static AWS access keys in GitLab CI with OIDC role assumption"
    ticket: "SEC-442"
    repos: ["ci-templates", "aws-infra"]
    outcomes:
      - "Registered GitLab as an IAM identity provider and made one deploy role per project group, trusted only for protected branches."
      - "37 of 41 projects now use id_tokens and their IAM users are deleted."
      - "Four Billing projects do not include the shared template and still hold keys in CI variables."
    decisions:
      - "Deactivate each key for a week before deleting it, to catch monthly and manual jobs."
    reworded: "Can we move the last few gitlab projects over to federated AWS login instead of stored keys?"
    symptom: "The auditor found cloud credentials in pipeline variables that are three years old and never expire. I want builds to hold nothing long-lived."

  - task: "Find out why labelforge jobs stall on the Zebra printers at Venlo"
    ticket: "INC-2057"
    repos: ["labelforge", "depot-ansible"]
    outcomes:
      - "CUPS stops a queue after one failed connection to port 9100, which happens whenever a printer is switched off for a roll change."
      - "Set ErrorPolicy to retry-job on all 26 queues and added an alert on jobs older than two minutes."
    decisions:
      - "Jobs expire after 15 minutes so stale labels do not end up on the wrong pallet."
    reworded: "venlo zebra queues getting stuck, pick that up again pls"
    symptom: "packing benches in the Dutch warehouse get no shipping stickers after someone swaps the roll, until IT re-enables something"

  - task: "Reduce Kafka consumer lag on the scan-events topic for trackpoint"
    ticket: "PLAT-1203"
    repos: ["trackpoint", "kafka-config"]
    outcomes:
      - "Messages were keyed by depot, so the Corby hub put 60% of the night's volume on one partition and a single consumer did most of the work."
      - "Created scan-events-v2 with 48 partitions keyed by consignment number, dual-wrote for two days and moved trackpoint across. Peak lag went from 50 minutes to under 20 seconds."
      - "The analytics sink still reads the old topic, which cannot be deleted until the Data team moves."
    decisions:
      - "A new topic instead of adding partitions, which would have broken ordering for consignments in flight."
      - "Ordering per consignment is enough; no consumer depends on ordering per depot."
    reworded: "trackpoint falling behind on kafka because of that hot partition - can we retire the old topic yet"
    symptom: "During the night sort, customers see a parcel's status nearly an hour after it actually went through the hub."

  - task: "Renew the AS2 signing certificate on edi-bridge"
    ticket: "EDI-96"
    repos: ["edi-bridge"]
    outcomes:
      - "Issued a two-year certificate and configured it alongside the old one. 19 of 23 trading partners have loaded it and returned a good MDN."
      - "Four grocery customers have not replied; the old one expires on the 28th."
    decisions:
      - "Switch partner by partner, because many only make changes in their own windows."
    reworded: "which partners still havent taken the new AS2 cert?"
    symptom: "After the 28th some of the grocers won't be able to verify the messages we send them. Need to chase the stragglers."

  - task: "Replace the failed disk in the Warrington Proxmox ZFS pool"
    repos: []
    outcomes:
      - "Site staff swapped bay 3 on pve-war-02. Resilver took five hours and the scrub was clean. No spare left on site."
    decisions: []
    reworded: "follow up on the warrington hypervisor drive swap, we needed to order another spare"
    symptom: "pve-war-02 amber light, state: DEGRADED"

  - task: "Move old proof-of-delivery images in podvault to cheaper S3 storage classes"
    ticket: "FIN-77"
    repos: ["podvault", "aws-infra"]
    outcomes:
      - "The bucket holds 210 TB, all in Standard, and under 1% of reads are for objects older than 90 days."
      - "Added a lifecycle rule to Glacier Instant Retrieval at 90 days. Expected saving is $3,400 a month after a one-off transition charge."
      - "Expiry at seven years is written but disabled until Legal confirms."
    decisions:
      - "Instant Retrieval rather than Deep Archive, because claims handlers open images while on the phone."
      - "Objects under 128 KB stay put, as they would cost more to move."
    reworded: "podvault glacier tiering: legal have come back about the seven years"
    symptom: "years of doorstep photos, costing a fortune"

  - task: "Speed up the pickwave merge request pipeline"
    ticket: "DEV-251"
    repos: ["pickwave", "ci-templates"]
    outcomes:
      - "Turned on the Gradle remote build cache and split integration tests over six jobs. Median run went from 43 to 14 minutes."
      - "The slowest remaining step is seeding the test database, about four minutes per job."
    decisions:
      - "Only main writes to the cache, so a branch cannot poison it."
    reworded: "I'd like to shave some more time off pickwave CI. We did the gradle cache and test sharding already."
    symptom: "warehouse devs wait 40min for green"

  - task: "Stop IPsec tunnel flapping between the Duisburg depot and AWS"
    ticket: "NET-327"
    repos: ["depot-network", "aws-infra"]
    outcomes:
      - "The FortiGate proposed a different PFS group at phase 2 rekey from the one AWS accepts, so the tunnel was torn down and rebuilt every 60 minutes."
      - "Aligned both ends on DH group 20 and brought up the second tunnel, which had never been configured. No drops in 72 hours."
    decisions:
      - "BGP instead of static routes so traffic moves between the tunnels by itself."
    reworded: "I'd like another look at the Duisburg site-to-site VPN that kept going down on rekey. Has it stayed up since we changed the proposals?"
    symptom: "Duisburg loses everything in the cloud for about 40 seconds, once an hour like clockwork. Their normal internet is fine."

  - task: "Bring down Prometheus memory use caused by fleetfeed metric cardinality"
    repos: ["observability", "fleetfeed"]
    outcomes:
      - "One latency histogram carried vehicle_id and trip_id labels and made up 7 of 9 million active series."
      - "Removed both labels and set a sample_limit on the scrape job. Memory is down from 58 GB to 15 GB."
    decisions:
      - "Per-vehicle detail belongs in logs, where the Fleet team agreed to look for it."
    reworded: "more on the fleetfeed label explosion in prometheus, want to check series count stayed down"
    symptom: "metrics server keeps getting OOMKilled ever since the telematics ppl started recording stats per truck"

  - task: "Set up SCIM provisioning from Entra ID so leavers lose AWS and GitLab access"
    ticket: "SEC-455"
    repos: ["identity-config"]
    outcomes:
      - "Compared accounts with the HR export and found 17 belonging to people who had left; all are disabled and none had been used since."
      - "SCIM is live for IAM Identity Center and GitLab. A test user was blocked in both within 40 minutes."
      - "Contractors are not in the HR feed and still need an end date set by hand."
    decisions:
      - "Block rather than delete in GitLab, to keep authorship history."
    reworded: "continue the automatic offboarding from entra, contractors were the gap"
    symptom: "ex-employees can still log in"

  - task: "Upgrade the ratecard database from PostgreSQL 12 to 16"
    ticket: "DB-134"
    repos: ["ratecard", "aws-infra"]
    outcomes:
      - "Rehearsed with an RDS blue/green deployment in staging; switchover took 48 seconds."
      - "Two tariff tables had no primary key and blocked logical replication, so keys were added."
      - "Production green is in sync. Switchover is booked for Sunday 04:00."
    decisions:
      - "Run ANALYZE on green before the switch, because quotes were ten times slower without statistics."
    reworded: "ready to do the ratecard pg16 cutover, remind me of the steps"
    symptom: "the pricing db is on an end of life major version and we're being surcharged for it"

  - task: "Fix clock drift on the Avonmouth depot servers"
    repos: ["depot-ansible"]
    outcomes:
      - "A firewall change had blocked outbound NTP and hosts were four minutes slow. Pointed chrony at the depot router and added an offset alert."
    decisions: []
    reworded: "avonmouth ntp, still synced?"
    symptom: "avonmouth timestamps are minutes behind"

  - task: "Work out why billrun generated duplicate invoices on the last monthly run"
    ticket: "INC-2063"
    repos: ["billrun", "eks-apps"]
    outcomes:
      - "The node running the CronJob went NotReady while its pod kept working. The Job controller started a replacement and both processed the same accounts for eleven minutes."
      - "412 customers were invoiced twice. Gave the Billing team the list for credit notes."
      - "Added a database lock around the run and set podReplacementPolicy to Failed."
      - "A unique constraint on account and period is ready, but cannot be applied until the duplicate rows are voided."
    decisions:
      - "Guard in the database, as Kubernetes does not promise that a Job runs only once."
      - "No automatic retry; a failed run pages someone instead."
    reworded: "The billrun double invoicing. Billing say they've voided the extra rows so we can add the constraint now."
    symptom: "hundreds of customers got charged twice for the same month"

  - task: "Build a one-command local development environment for shipper-portal"
    repos: ["shipper-portal", "devtools"]
    outcomes:
      - "Added a devcontainer and a Compose file with Postgres, Redis, a stubbed rating service and seed data. make up works from a clean laptop in six minutes."
      - "The PDF renderer has no arm64 image and runs slowly under emulation."
    decisions:
      - "Compose over a local cluster; the Portal team does not need Kubernetes for daily work."
    reworded: "pick up the shipper-portal devcontainer / compose setup"
    symptom: "portal new starters take days to get it running"

  - task: "Add missing-data alerting for coldwatch freezer sensors"
    ticket: "OBS-209"
    repos: ["coldwatch", "observability"]
    outcomes:
      - "The existing rules fired only on high readings, so a LoRaWAN gateway that was down for nine hours at Tilbury raised nothing."
      - "Added a last-seen metric per probe and an alert after ten silent minutes, grouped by gateway and routed to the shift manager. Tested by unplugging a gateway."
    decisions:
      - "Expected probes come from the asset list, so one that never reports is also caught."
    reworded: "coldwatch alerts for when sensors go quiet - need to tweak the threshold"
    symptom: "QA found an overnight gap in the frozen chamber's temperature record and nobody was told at the time"

  - task: "Split the monolithic Terraform state for aws-infra"
    ticket: "PLAT-1164"
    repos: ["aws-infra"]
    outcomes:
      - "The single state held 3,800 resources. Network, DNS and data stores now have their own, moved with removed and import blocks and no resource changes."
      - "Plans in the new roots take under a minute, against 17 before. IAM and the clusters are still in the old root."
    decisions:
      - "Share values through SSM parameters instead of remote state, so roots need no read access to each other."
    reworded: "Got a free afternoon, so let's do the next chunk of breaking up the big tf state. IAM was next I think."
    symptom: "every tiny infra change takes a quarter of an hour to plan and everyone else queues behind the lock"

  - task: "Rate-limit scraping of the public tracking endpoint"
    ticket: "SEC-468"
    repos: ["aws-infra", "trackpoint"]
    outcomes:
      - "About 900 addresses were walking through sequential consignment numbers and collecting delivery towns and recipient names."
      - "Added WAF rate rules and a challenge after repeated not-found responses. Automated traffic is down 96%."
      - "Asked the Tracking team to require a postcode before showing recipient details."
    decisions:
      - "Allow-listed three large customers who poll legitimately, until they move to API keys."
    reworded: "are the WAF rules still holding off the tracking page scrapers"
    symptom: "Looks like bots are guessing parcel numbers one after another and harvesting who they went to."

  - task: "Test restoring the pickwave SQL Server database from depot backups"
    ticket: "DB-141"
    repos: ["depot-ansible", "runbooks"]
    outcomes:
      - "The first attempt failed because the TDE certificate existed only on the source server. It is now escrowed in Vault for every site."
      - "Restored Corby's full, differential and log backups onto a spare host in 3 hours 10 minutes, against a two-hour objective. DBCC CHECKDB was clean."
      - "Most of the time went on downloading from the offsite copy. The runbook is written; other depots are not yet tested."
    decisions:
      - "Keep the latest full backup on a second local machine to get inside the objective."
      - "Repeat quarterly, rotating through the sites."
    reworded: "want to run the pickwave mssql restore drill for the next depot"
    symptom: "Insurers want evidence that we could get a warehouse's stock records back if its database server died, and how long it would take."

  - task: "Clean up unattached EBS volumes and stale snapshots"
    repos: []
    outcomes:
      - "Deleted 143 volumes and 2,200 snapshots across three accounts, saving $1,900 a month. Six volumes tagged to Customs await an owner's answer."
    decisions: []
    reworded: "orphaned ebs cleanup, round two"
    symptom: "paying for disks nothing uses"

  - task: "Debug routeweaver pods being OOMKilled during overnight route planning"
    ticket: "INC-2072"
    repos: ["routeweaver", "eks-apps"]
    outcomes:
      - "The solver keeps its distance matrix off heap. With the heap at 90% of the 16 Gi limit, regions above 4,000 stops were killed."
      - "Set MaxRAMPercentage to 55 and the limit to 24 Gi. The Midlands run now peaks at 19 Gi and finishes by 03:20."
    decisions:
      - "Did not split the region, as that produced 4% more mileage in a trial."
    reworded: "routeweaver running out of memory on the nightly job, lets revisit the jvm settings"
    symptom: "Midlands drivers turned up at 5am and had no runs planned. Job ended with exit code 137"

  - task: "Configure 4G failover for the Lille depot WAN"
    ticket: "NET-335"
    repos: ["depot-network"]
    outcomes:
      - "Added the LTE modem as an SD-WAN member with health checks. Pulling the fibre moved traffic in eight seconds."
      - "Signal in the comms room is marginal; an outdoor antenna is on order."
    decisions:
      - "Only scanning, printing and phones may use it, because CCTV would exhaust the 100 GB plan in a day."
    reworded: "antenna arrived for the lille LTE backup link, can we retest"
    symptom: "Roadworks are starting outside the French site again. If a digger goes through the fibre can they keep working?"

  - task: "Migrate application secrets from Sealed Secrets to Vault with External Secrets Operator"
    ticket: "SEC-431"
    repos: ["eks-apps", "vault-config"]
    outcomes:
      - "Installed the operator with one Vault role per namespace and converted 58 of 74 secrets."
      - "Reloader restarts a workload when a value changes. The Customs and Billing namespaces remain, after which the old controller can go."
    decisions:
      - "The operator rather than the agent injector, so applications keep reading ordinary environment variables."
    reworded: "convert the remaining sealedsecrets to ESO"
    symptom: "changing one app password means re-encrypting it with kubeseal for each cluster and raising an MR, I want a single place to change it"

  - task: "Fix disk exhaustion on the self-hosted GitLab runners"
    repos: ["ci-runners"]
    outcomes:
      - "Docker layers and anonymous volumes were never removed. Added an hourly prune above 70% usage and moved /var/lib/docker to its own 300 GB volume."
    decisions:
      - "Keep images used in the last day so builds stay warm."
    reworded: "gitlab runners filling up, is the prune timer doing its job?"
    symptom: "random CI jobs dying with: write /var/lib/docker/tmp/GetImageBlob: no space left on device. retry usually works"

  - task: "Roll out OpenTelemetry tracing across the booking path"
    ticket: "OBS-198"
    repos: ["consign-api", "ratecard", "observability"]
    outcomes:
      - "Instrumented consign-api and ratecard and deployed a collector gateway that exports to Tempo."
      - "Traces join up over HTTP but break at the SQS hop to label generation, where traceparent is not copied into message attributes."
    decisions:
      - "Tail sampling keeps all errors, everything over two seconds and 5% of the rest."
    reworded: "Carry on with otel for bookings. The spans were getting disconnected at the queue."
    symptom: "when a booking takes 8 seconds i want to follow that one request through every service and see where the time went"

  - task: "Migrate the gatehouse ANPR servers off Windows Server 2012 R2"
    ticket: "DEP-512"
    repos: ["depot-ansible"]
    outcomes:
      - "Built Server 2022 VMs for Corby and Warrington and moved the camera feeds, plate lists and barrier controller. Each gate was on manual for 20 minutes."
      - "Tilbury is blocked: its licence is tied to a USB dongle and the vendor has to reissue it as a software key."
    decisions:
      - "Fresh builds rather than in-place upgrades, leaving the old machine as the rollback."
    reworded: "vendor sent the licence key so we can move the last gatehouse box to windows 2022"
    symptom: "The machine that reads lorry number plates and lifts the barrier hasn't had a security update in years, its OS is out of support."

  - task: "Stop Redis evicting dockslot reservation holds"
    ticket: "INC-2080"
    repos: ["dockslot", "aws-infra"]
    outcomes:
      - "Holds shared an ElastiCache node with a large availability cache under allkeys-lru, so they were evicted under memory pressure and the same slot was offered again."
      - "Moved holds to their own small cluster with noeviction and alerted on memory. Sent the depots the 31 clashing appointments."
    decisions:
      - "Separate instances, since the eviction policy cannot be set per key."
    reworded: "Last week we looked at dockslot losing its holds when redis ran short of memory. Is there anything left to do there? I can't remember if the alert went in."
    symptom: "two hauliers were given the same loading bay at the same time, several times on monday"

  - task: "Set up Renovate for Helm charts and base images"
    repos: ["renovate-config", "eks-apps"]
    outcomes:
      - "Self-hosted Renovate runs nightly on 22 platform repos, with grouped merge requests and at most five open per repo."
    decisions:
      - "Automerge patch versions in staging only."
    reworded: "The renovate bot we put in for chart and image bumps seems to be behaving. Could we carry on and add some more repos to it?"
    symptom: "nobody notices when our dependancies go stale"

  - task: "Diagnose customs-filer submissions being rejected by the customs gateway"
    ticket: "INC-2088"
    repos: ["customs-filer", "aws-infra"]
    outcomes:
      - "The authority accepts calls only from registered source addresses. Pods scheduled in the newly added third availability zone left through an unregistered Elastic IP, so about a third of declarations got a 403."
      - "Pinned the deployment to the two original zones and resubmitted 186 declarations, all accepted. Fourteen trailers had been held at the port for up to five hours."
      - "Sent the form to register the third address, which takes ten working days. Remove the node affinity once it is confirmed."
    decisions:
      - "Affinity rather than a route table change, which would have affected every workload in that zone."
    reworded: "customs have confirmed our third egress IP, so we can unpin customs-filer"
    symptom: "Trailers stuck at the port because roughly one in three declarations comes back 403 Forbidden. Same payload goes through on a retry."

  - task: "Scale non-production environments to zero outside working hours"
    ticket: "FIN-83"
    repos: ["eks-apps", "aws-infra"]
    outcomes:
      - "Dev and staging workloads and their RDS instances now stop at 20:00 and start at 06:30 on weekdays, and stay off at weekends. Saves about $4,200 a month."
      - "Teams can opt out with a namespace annotation; the partner test environment already has."
    decisions:
      - "Databases start 15 minutes ahead of the pods to avoid crash loops."
    reworded: "need to adjust the evening shutdown schedule we set up for dev and staging"
    symptom: "why are we paying for test envs all weekend when nobody's using them"

  - task: "Replace shared SSH keys on depot servers with Teleport"
    ticket: "SEC-473"
    repos: ["depot-ansible", "identity-config"]
    outcomes:
      - "Agents run on 64 Linux hosts at five depots, with single sign-on, eight-hour certificates and session recording."
      - "The common depotadmin key is removed there. Lille and Duisburg wait on works council approval for recording."
    decisions:
      - "One break-glass key per site stays in the safe for when the WAN is down."
    reworded: "Works council has signed off on session recording. Let's get the last two depots onto teleport and pull the old key from them."
    symptom: "Everyone gets onto the warehouse linux boxes as depotadmin with the same private key, so we can't tell who did what."

  - task: "Partition the fleetfeed positions table"
    ticket: "DB-149"
    repos: ["fleetfeed"]
    outcomes:
      - "The table had 4.1 billion rows and the nightly DELETE left more dead tuples than autovacuum could clear."
      - "New writes go to daily partitions managed by pg_partman, and retention now drops whole partitions. A one-day vehicle query takes 200 ms instead of 35 seconds."
      - "Backfill is 60% done; the old table can be dropped afterwards to free 1.3 TB."
    decisions:
      - "Native partitioning, because TimescaleDB is not offered on RDS."
    reworded: "how far along is the backfill into the partitioned fleetfeed table?"
    symptom: "pulling up where a truck drove yesterday takes 30+ secs and the GPS history just keeps bloating"

  - task: "Fix SPF and DKIM for delivery notification emails"
    repos: ["dns-zones"]
    outcomes:
      - "SPF had 13 lookups and SES mail was not signed for our domain. Removed dead includes and added DKIM and a custom MAIL FROM on notify.example.com."
      - "DMARC is still p=none pending two weeks of reports."
    decisions: []
    reworded: "Two weeks are up on the mail authentication fix. Can we check the dmarc reports and tighten the policy?"
    symptom: "our 'your parcel is on its way' messages land in gmail spam"

  - task: "Make scanrelay buffer scans locally while a depot is offline"
    ticket: "DEP-498"
    repos: ["scanrelay", "depot-k3s"]
    outcomes:
      - "scanrelay kept unsent events in a 10,000-entry memory queue and silently dropped the oldest, which lost about 22,000 scans in the last long outage."
      - "Added a NATS JetStream leaf node with a 20 GB file store on the depot cluster. A simulated four-hour cut at Warrington replayed everything in six minutes with no duplicates."
      - "Live at Warrington only. The other sites need a persistent volume first."
    decisions:
      - "JetStream instead of a Kafka broker per depot, as it fits on the existing hardware."
      - "Replay is throttled so that it does not starve live traffic."
    reworded: "roll the scanrelay store-and-forward out beyond warrington"
    symptom: "When a site's line comes back after a long outage, the barcodes read in the meantime never reach head office. They're just gone."

  - task: "Reduce overnight paging noise from Alertmanager"
    repos: ["observability"]
    outcomes:
      - "Of 312 pages last month, 71% resolved by themselves within five minutes."
      - "Downgraded CPU and pod restart alerts to tickets and added inhibition so that an unreachable depot pages once rather than once per host. The first week had 19 pages."
    decisions:
      - "A page must have a runbook and something a person can do at once."
    reworded: "another pass over the noisy alerts that page at night"
    symptom: "oncall keeps getting woken for nothing"

  - task: "Mirror Docker Hub images through an ECR pull-through cache"
    repos: ["aws-infra", "ci-templates"]
    outcomes:
      - "Created the cache rule with an authenticated upstream and rewrote image references in the shared templates. Eleven Dockerfiles still pull directly."
    decisions: []
    reworded: "some dockerfiles still go straight to dockerhub instead of thru the ECR mirror we made, lets switch them over"
    symptom: "toomanyrequests: You have reached your pull rate limit"

  - task: "Isolate the Corby sorter PLCs on their own VLAN"
    ticket: "SEC-480"
    repos: ["depot-network"]
    outcomes:
      - "Captured a week of traffic and found that only sortlink and the vendor's engineering station need to reach the 18 controllers."
      - "Moved them behind the firewall during Sunday downtime, with rules in log-only mode. Divert response time is unchanged."
      - "Switch to deny after two weeks of clean logs."
    decisions:
      - "The controllers keep their addresses, because readdressing needs a paid vendor visit."
    reworded: "Time to put the corby PLC segmentation rules into enforce mode. Anything odd in the logs?"
    symptom: "pen testers could talk to the conveyor controllers from an office desk port"

  - task: "Fix Argo CD applications stuck OutOfSync on replica counts"
    repos: ["eks-apps"]
    outcomes:
      - "The shared chart rendered spec.replicas even with autoscaling on, so self-heal kept undoing the HPA. It now omits the field; nine applications are back in sync."
    decisions:
      - "Changed the chart rather than adding ignoreDifferences to each application."
    reworded: "argo vs hpa fight over replicas, did we get all the apps"
    symptom: "pods scale up then snap straight back to 2"

  - task: "Move customer SFTP drops from the old depot server to AWS Transfer Family"
    ticket: "EDI-104"
    repos: ["edi-bridge", "aws-infra"]
    outcomes:
      - "Created the endpoint with the existing host key and imported 88 customer accounts. Uploads land in S3 and trigger the manifest import."
      - "61 customers have moved. The rest connect by IP address or use ciphers the new endpoint refuses."
    decisions:
      - "Keep the Tilbury server forwarding files until quarter end instead of forcing a cut-over."
    reworded: "who's still on the old sftp server? want to finish the transfer family migration"
    symptom: "shippers' file uploads still depend on that ancient tilbury box"

  - task: "Resolve intermittent DNS lookup timeouts inside EKS"
    ticket: "PLAT-1219"
    repos: ["eks-apps"]
    outcomes:
      - "Both CoreDNS pods were on one node, which hit the 1,024 packets per second limit to the VPC resolver; ndots:5 multiplied every external lookup."
      - "Deployed NodeLocal DNSCache, spread CoreDNS over zones and set ndots to 2 in the shared chart. Timeouts went from 2,000 a day to none."
    decisions: []
    reworded: "Can we go back to the flaky name resolution in the cluster? We put in nodelocal caching and changed ndots. I want to see if the timeouts are still at zero."
    symptom: "pods randomly throw getaddrinfo EAI_AGAIN, or a call takes exactly 5s longer than it should"

  - task: "Configure graceful shutdown on UPS power for depot hypervisors"
    ticket: "DEP-520"
    repos: ["depot-ansible"]
    outcomes:
      - "Installed NUT on all Proxmox hosts. At ten minutes of battery remaining, application VMs stop first, then databases, then the host."
      - "A live test passed at Venlo. Avonmouth's batteries lasted only four minutes and need replacing."
    decisions:
      - "Restart only at 50% charge, in case the mains fails a second time."
    reworded: "NUT shutdown ordering for the depot UPSes, next site test"
    symptom: "power cut corrupted our VMs"

  - task: "Automate Android signing and release of the cabmate driver app"
    repos: ["cabmate", "ci-templates"]
    outcomes:
      - "A tag now builds the bundle, signs it with the upload key from Vault and publishes to the managed Play internal track with fastlane."
      - "Promotion to all drivers is a manual job; staged percentages are not set up yet."
    decisions:
      - "The version code comes from the pipeline number, so it can never go backwards."
    reworded: "add staged rollout to the cabmate fastlane pipeline"
    symptom: "only one dev can ship the drivers' phone app because the keystore lives on their laptop, and they're on holiday"

  - task: "Recover the OpenSearch consignment cluster from read-only indices"
    ticket: "INC-2095"
    repos: ["search-indexer", "aws-infra"]
    outcomes:
      - "Data nodes passed the flood-stage watermark because the retention policy was never attached to indices created from the new template. Writes were blocked for six hours while reads carried on."
      - "Deleted indices older than 13 months, cleared the block and replayed the missed documents. Counts match the source database."
      - "Attached the policy through the template and added a free storage alarm at 25%."
      - "There are still about 1,900 small shards, which should be merged into monthly indices."
    decisions:
      - "No extra nodes, as usage is 52% with retention working."
    reworded: "opensearch write block follow-up, we still have all those tiny shards to merge"
    symptom: "Customer service can look up older shipments but nothing booked since this morning appears. Indexer logs cluster_block_exception."

  - task: "Enforce cost allocation tags and build a per-team spend report"
    repos: ["aws-infra", "finops-reports"]
    outcomes:
      - "Added default team and service tags and a CI check for them. Unattributed spend fell from 46% to 9%."
      - "An Athena query over the billing export feeds a monthly report. Shared Kafka cost is not yet divided."
    decisions:
      - "Cluster cost is split by resource requests rather than usage, to reward right-sizing."
    reworded: "back on tagging and showback, need to deal with the last 9%"
    symptom: "CFO wants to know how much of the AWS bill belongs to Warehouse vs Fleet vs Billing"

  - task: "Patch OpenSSH for CVE-2024-6387 across the Linux estate"
    ticket: "SEC-461"
    repos: ["depot-ansible"]
    outcomes:
      - "Patched 131 of 134 hosts, internet-facing ones first. Three vendor-managed weighbridge appliances have LoginGraceTime 0 as a stopgap."
    decisions: []
    reworded: "regresshion patching, the three leftovers"
    symptom: "Security's scan still flags a few machines for that unauthenticated remote root hole in sshd. Which ones couldn't we fix?"

  - task: "Give analysts a read replica of the consignments database"
    ticket: "DB-152"
    repos: ["aws-infra", "metabase-config"]
    outcomes:
      - "Created the replica, repointed Metabase at it and revoked the reporting role on the primary. Monday morning CPU on the primary dropped from 90% to 35%."
      - "Two long finance questions hit the new 15-minute statement timeout and need rewriting."
    decisions:
      - "hot_standby_feedback stays off so that reports cannot bloat the primary; some replay delay is accepted."
    reworded: "the reporting replica for metabase - couple of queries were still timing out"
    symptom: "live bookings crawl every monday morning when the BI people refresh their weekly numbers"

  - task: "Create a Backstage template for new services"
    repos: ["backstage", "service-skeleton"]
    outcomes:
      - "The template creates the repo, pipeline, Helm values, dashboard and catalogue entry. A trial Go service reached staging in twelve minutes."
      - "A Kotlin variant is still to do."
    decisions:
      - "It opens a merge request for the deployment config, so Platform still reviews it."
    reworded: "lets do the kotlin flavour of the backstage scaffolder"
    symptom: "ppl still start microservices by copy pasting an old repo"

  - task: "Fix DHCP pool exhaustion on the Tilbury device network"
    repos: ["depot-network"]
    outcomes:
      - "Eight-day leases and randomised MAC addresses had filled the /24. Cut leases to eight hours and widened the scope to a /22."
    decisions: []
    reworded: "tilbury running out of dhcp leases, check usage now"
    symptom: "late shift at Tilbury switch their tablets on and get 169.254 addresses, the ones already on are fine"

  - task: "Redact recipient personal data from logs before they reach Loki"
    ticket: "SEC-486"
    repos: ["observability", "notify-hub"]
    outcomes:
      - "notify-hub logged whole request bodies, including names, phone numbers and street addresses, and two other services did so on errors."
      - "Removed the body logging and added a Vector transform that masks phone numbers, emails and known address fields. A sample of a million lines had no matches."
      - "Deletion requests for the existing 30 days are submitted but not yet verified. The data protection officer has the timeline."
    decisions:
      - "Fix at the source and in the pipeline, since patterns alone miss free-text addresses."
      - "Consignment numbers stay readable because support needs them."
    reworded: "PII masking in loki: can you confirm the old lines really got deleted"
    symptom: "any developer can search grafana and see customers' home addresses and mobile numbers, that's a GDPR problem"

  - task: "Renew expired k3s certificates on the Venlo edge cluster"
    ticket: "INC-2102"
    repos: ["depot-k3s"]
    outcomes:
      - "k3s renews its one-year certificates only on restart and these nodes had been up for 371 days. Rotated them and refreshed the kubeconfigs; running pods were unaffected."
      - "Added an expiry alert. Lille reaches a year in five weeks."
    decisions:
      - "Schedule a quarterly rolling restart at every site."
    reworded: "do the same k3s cert rotation we did at venlo before lille hits it"
    symptom: "kubectl against a depot cluster gives: Unable to connect to the server: x509: certificate has expired or is not yet valid"

  - task: "Eliminate 502s from shipper-portal during rolling deploys"
    ticket: "PLAT-1226"
    repos: ["shipper-portal", "eks-apps"]
    outcomes:
      - "Pods exited on SIGTERM while the ALB was still sending them requests. Added a 20-second preStop sleep and pod readiness gates."
      - "Ten rollouts under load produced no errors, against about 150 each before."
    decisions:
      - "Trial on the portal for a fortnight before making it the chart default."
    reworded: "the prestop / connection draining fix for the portal has had its two weeks, make it the default?"
    symptom: "customers get a bad gateway page for half a minute every time the web team releases"

  - task: "Evaluate Compute Savings Plan coverage ahead of the reserved instance expiry"
    repos: []
    outcomes:
      - "The EC2 reservations end on 30 September. The steady baseline outside peak season is $41 an hour at on-demand prices."
      - "Wrote up three options for Finance. Nothing is bought yet."
    decisions:
      - "Recommended one year, no upfront, covering 80% of baseline, because depot workloads may still move."
    reworded: "Finance approved the savings plan proposal. Can we recheck the numbers before I buy?"
    symptom: "our prepaid ec2 discount runs out end of sept, how much should we commit to next"

  - task: "Fix the flaky dockslot end-to-end tests"
    repos: ["dockslot"]
    outcomes:
      - "Fixtures built tomorrow's date in UTC while the browser used Europe/Amsterdam, so late-evening runs failed. Froze the clock in Playwright; 200 runs passed."
    decisions:
      - "Removed the automatic retries that had been hiding it."
    reworded: "dockslot playwright flakiness again"
    symptom: "bay appointment browser suite goes red around midnight"

  - task: "Unblock the RabbitMQ carrier-dispatch queue stuck on a poison message"
    ticket: "INC-2110"
    repos: ["carrier-gateway"]
    outcomes:
      - "One job with a null postcode crashed the consumer and was requeued at the head indefinitely, holding up 6,400 handovers to subcontractors."
      - "Moved it aside and drained the backlog in 25 minutes. The queue is now a quorum queue with a delivery limit of five and a dead-letter exchange."
      - "There is no tool yet for replaying dead-lettered messages."
    decisions:
      - "Gave up strict ordering, which the Carriers team confirmed they do not need."
    reworded: "write the DLQ replay script for carrier-dispatch that we left after the rabbit incident"
    symptom: "subcontractors got no jobs from us all morning, consumer was crashing on the same bad record over and over"

  - task: "Load-test the quote and booking APIs for peak season"
    ticket: "PLAT-1234"
    repos: ["loadtests"]
    outcomes:
      - "Wrote k6 scenarios from last November's traffic mix and ran them against a production-sized staging environment."
      - "Latency holds to 2.6 times a normal day. Beyond that the address lookup supplier throttles us at 200 requests a second."
      - "Rerun at the target of four times once the supplier raises the quota."
    decisions:
      - "Used the supplier's sandbox rather than a stub, since its limits are part of the question."
    reworded: "address supplier upped our quota so lets rerun the k6 peak test"
    symptom: "will we survive black friday"

  - task: "Automate depot server provisioning with PXE and Ansible"
    ticket: "DEP-505"
    repos: ["depot-provision", "depot-ansible"]
    outcomes:
      - "A new machine now network-boots, installs Proxmox from an answer file chosen by its serial number in NetBox, and runs the base playbook. It takes 35 minutes on the lab hardware."
      - "Secure Boot has to be off during the install, which is still to solve."
    decisions:
      - "iPXE over HTTPS from the cloud, because a new site has no local server to boot from."
    reworded: "zero touch pxe builds, want to crack the secure boot bit"
    symptom: "opening a new warehouse means one of us driving there with a USB stick and spending two days installing the boxes by hand"

  - task: "Revoke a mapping API key leaked in a public repository"
    repos: ["tracking-widget"]
    outcomes:
      - "The key was in a sample config in our open-source widget and had been abused for 1.2 million geocoding calls. Revoked it and issued restricted replacements."
      - "Added gitleaks to that repo. A refund request is open with the provider."
    decisions:
      - "No history rewrite, as the key is dead and forks exist."
    reworded: "any loose ends from the maps key that got committed publicly?"
    symptom: "Geocoding bill is ten times normal and the calls are coming from countries we don't operate in."

  - task: "Define SLOs and burn-rate alerts for the ratecard quote API"
    repos: ["observability"]
    outcomes:
      - "Agreed 99.9% availability and 95% of quotes under 400 ms over 28 days with the Pricing team. Generated rules with Sloth and built an error budget dashboard."
      - "The error budget policy is drafted but not signed off."
    decisions:
      - "Measure at the load balancer so that requests which never reach a pod count."
    reworded: "ratecard error budget policy, lets get it finished"
    symptom: "pricing's product owner wants an agreed number for how reliable quoting should be, and to see if we're meeting it"

  - task: "Stop the Debezium replication slot from filling the stock-ledger disk"
    ticket: "DB-158"
    repos: ["stock-ledger", "kafka-config"]
    outcomes:
      - "The captured tables are idle at weekends while others keep writing, so the slot never advanced and Postgres retained 380 GB of WAL."
      - "Enabled Debezium heartbeats with an action query, capped max_slot_wal_keep_size at 150 GB and alerted on slot lag. Retained WAL stayed under 2 GB last weekend."
    decisions:
      - "Losing the slot and taking a new snapshot is better than the database running out of space."
    reworded: "stock-ledger WAL buildup from the CDC slot, check the heartbeat is working"
    symptom: "inventory db free storage falls off a cliff every weekend though the tables aren't growing, then comes back monday"

  - task: "Stop CCTV uploads saturating the Warrington uplink"
    repos: ["depot-network"]
    outcomes:
      - "The recorder's offsite sync began at 14:00 and took the whole 100 Mbit line. Shaped it to 20 Mbit in the daytime and gave voice a priority queue."
    decisions:
      - "Shape rather than postpone, since footage must be off site within a day."
    reworded: "we throttled the camera footage sync at warrington a few days ago so it wouldnt eat the whole line. security say its not finishing now, can we tune it"
    symptom: "Phone calls in the Warrington transport office go robotic every day from 2pm. Everything else there gets slow too."

  - task: "Add time-limited, approved elevation to production AWS admin"
    ticket: "SEC-491"
    repos: ["identity-config", "aws-infra"]
    outcomes:
      - "23 engineers held AdministratorAccess on production permanently, and CloudTrail showed that only six had made a change with it in 90 days."
      - "The default is now read-only. Admin is requested with a reason, approved by a second engineer in chat and expires after two hours; requests are logged to the audit account."
      - "Platform and Tracking have moved. The Data team keeps its standing access until its manual restatement job has a role of its own."
    decisions:
      - "Whoever is on call may self-approve, with a review the next day, so incidents are not held up."
      - "Built on Identity Center assignments instead of buying a product."
    reworded: "just-in-time prod admin: get the data team onto it"
    symptom: "Audit finding says two dozen people can delete anything in the live account at any time without asking anybody."

unrelated:
  - "add a CORS origin to consign-api for the new partner sandbox"
  - "Can you help me write a job description for a second platform engineer?"
  - "we need a public status page that customers can subscribe to"
  - "Set up Kafka schema registry compatibility checks. Somebody removed a required Avro field last week and nothing stopped them."
  - "renew the example.com domain registration and turn on the transfer lock"
  - "labelforge needs a font with Greek and Cyrillic glyphs in its image, names come out as boxes"
  - "how do I undo a rebase i already pushed"
  - "The reception screen at head office should cycle through a few Grafana business dashboards. What's the simplest kiosk setup?"
  - "Upgrade Grafana to 11 and find the dashboards that still use angular panels"
  - "stock-ledger swagger page is blank"
  - "Airflow scheduler isn't picking up new DAGs. Broken DAG: ModuleNotFoundError: No module named 'pendulum'"
  - "add CODEOWNERS and require two approvals on the gitlab repos that handle payments"
  - "Teams want feature flags. Compare self-hosting Unleash with paying for a hosted one."
  - "draft the platform roadmap slides for next quarter"
  - "podvault thumbnails come out sideways since the imagemagick bump"
  - "Need a redirect from the old careers subdomain to the new recruitment site, keeping the paths"
  - "bitlocker recovery keys for the office laptops aren't showing up in intune"
  - "Can we get a GPU node on EKS for the data scientists? They want to try a model that spots damaged pallets in photos."
  - "rename the default branch from master to main in depot-ansible"
  - "SMS to Irish mobiles is being rejected, provider says we have to register our sender ID"
  - "Marketing's wordpress site is showing a white screen after a plugin update. Not really ours but they've asked nicely."
  - "trackpoint wants websockets for a live map, what do we need on the ingress"
  - "convert the wiki export to markdown and publish it with mkdocs"
  - "legal wants to know if Loki and Tempo being AGPL puts any obligations on us"
  - "The voice picking vendor is coming on Thursday and needs a demo VM at Venlo with 8 cores. Can you spin one up?"
  - "lambda python 3.8 runtime deprecation, list the affected functions"
  - "write a terraform module for a dynamodb table with our usual defaults"
  - "Block gambling and torrent sites in the FortiGate web filter for the drivers' lounge PCs"
  - "shipper-portal needs a Content-Security-Policy header. Start in report-only and let's see what breaks."
  - "sortlink needs the new chute map loaded, two postcode areas are changing lanes"
  - "I have to fill in the sustainability questionnaire. How do we estimate the carbon footprint of our IT?"
  - "ratecard fuel surcharge import failed: UnicodeDecodeError: 'utf-8' codec can't decode byte 0xa3"
  - "set up sentry sourcemap uploads"
  - "Is there a sane way to run the old AS/400 terminal emulator in a browser? The claims team is getting Chromebooks."
  - "argo cd should post to the team's slack channel when a deploy finishes"
  - "we're buying a small haulier and need to merge their google workspace mailboxes into ours. where do i start"
  - "jq to flatten this nested json into csv"
  - "The weighbridge at Avonmouth sends garbage characters over its serial adapter since it was recalibrated. Baud rate maybe?"
  - "plan a phishing awareness exercise with HR"
  - "billrun has to send e-invoices over Peppol for Belgian customers next year, what would hosting an access point involve"
  - "MongoDB for the claims app has a slow aggregation, can you look at the explain output"
  - "Could you review my design doc on gRPC versus REST for internal APIs? Mostly want to know if the argument holds together."
  - "turn on vault's transit engine so payroll can encrypt bank details"
  - "publish our openapi specs on a developer docs site"
  - "notify-hub should be able to send whatsapp messages too, what does meta need from us"
  - "need an RDS MySQL instance for the new pallet exchange app, small, dev only for now"
  - "What should we ask in the take-home exercise for the graduate scheme?"
  - "cloudfront is serving last weeks terms and conditions pdf"
  - "The EV chargers in the yard speak OCPP and facilities want the session data. Is there an open source backend we could run?"
  - "migrate our python tooling from poetry to uv"
  - "cabmate push notifications stopped, firebase says the legacy API has been turned off"
  - "windows 11 guest on proxmox for the CAD contractor, installer wants a TPM"
  - "Power BI gateway service won't start after the .NET update, error 1067"
  - "Can routeweaver get a newer OpenStreetMap extract? It doesn't know about the new bypass."
  - "set up a security.txt and a mailbox for vulnerability reports"
  - "shellcheck is complaining SC2086 all over my script, fix the quoting"
  - "We want to sign container images with cosign and have the cluster refuse unsigned ones. How big a job is that?"
  - "edi-bridge maps the wrong weight unit in IFTMIN for one customer, lbs instead of kg"
  - "count our SQL Server core licences before the microsoft true-up"
  - "The door badge system needs its bank holiday calendar loading for next year. It has a REST API apparently."
  - "gitlab pages for the design system storybook"
  - "can prometheus scrape the solar inverters on the roof? facilities want a generation graph"
  - "help me write a blameless postmortem template, ours is just a blank page"
  - "pickwave devs want to go from java 17 to 21, is our base image ready"
  - "Guest wifi at head office needs a captive portal with the new logo and terms."
  - "S3 bucket for CAD drawings?"
  - "Our internal npm package publish fails with E409 cannot publish over existing version. I thought changesets handled the bump."
  - "add german and dutch translations to the keycloak login theme"
  - "coldwatch PDF reports should show fahrenheit for one US customer, is that config or code"
  - "Entra ID dynamic group for all the drivers, comms want it for a newsletter"
  - "what's the difference between a StatefulSet and a Deployment with a PVC? explaining it to our apprentice tomorrow"
  - "We need to pull DORA metrics for the leadership report. Deployment frequency and change failure rate would do to start."
  - "autostore robot vendor sent their hosting requirements, summarise them for me"
  - "fleetfeed needs an mqtt listener for the new trailer door sensors"
  - "rabbitmq managment ui logo and cluster name still show the old brand"
  - "Can we get ClamAV to check attachments uploaded to the claims form before anyone opens them?"
  - "make a netbox export of rack elevations for the fire safety inspection"
  - "add the tech radar plugin to backstage"
  - "Does anything of ours break if we enable IPv6 on the public load balancers? A Norwegian customer has asked for it."
  - "dbt incremental model for depot productivity is missing late arriving rows"
  - "dockslot wants a custom domain per warehouse customer, white label style"
  - "carrier-gateway needs sandbox config for a new Spanish pallet network, they only speak SOAP"
  - "I'm giving a lunchtime talk on PromQL basics. Give me five exercises that go from easy to hard."
  - "trial an llm gateway so teams stop signing up for their own accounts"
  - "ansible-lint fqcn warnings cleanup"
  - "The tachograph download software needs a smart card reader passed through to a remote desktop session. Card isn't detected."
  - "set up a shared password manager for the transport planners"
  - "customs-filer needs the new tariff code list loaded before january, where does that job live"
  - "Webhook receivers want a way to verify calls really come from us. Design an HMAC signature scheme?"
  - "helm template error: nil pointer evaluating interface {}.annotations in the claims chart"
  - "The yard app team asked whether they can have PostGIS on their Postgres for geofences. Which version would they get?"
  - "add a redis-backed leaderboard for the hack day project, just need a throwaway instance"
  - "We have to give a departing 3PL customer a full export of their stock history. What format and how do we hand over 40GB?"
  - "use playwright to take the screenshots for the user manual in all four languages"
  - "metabase embeds show the wrong logo and colours after the rebrand"
  - "Can you compare these two quotes for the head office structured cabling? One is Cat6, the other Cat6A."
  - "SQS or step functions for the new returns approval process? sketch it out"
  - "gatehouse check-in kiosk needs a polish keyboard layout for visiting drivers"
  - "Homebrew tap for our internal CLI fails with SHA256 mismatch after the last release"
  - "DNSSEC on the corporate zone, worth it?"
