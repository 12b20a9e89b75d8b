CREATE TABLE "rowgate"."alert_delivery" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"alert_id" integer NOT NULL,
	"recipient" text NOT NULL,
	"data_source_id" integer,
	"attempts" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp with time zone,
	"sent_at" timestamp with time zone,
	"error" text
);
--> statement-breakpoint
CREATE TABLE "rowgate"."alert" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."alert_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"cause_id" integer NOT NULL,
	"data_source_ids" integer[] NOT NULL,
	"subject" text NOT NULL,
	"message" text NOT NULL,
	"link" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"resolved_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "rowgate"."feed_owner" (
	"data_source_id" integer PRIMARY KEY NOT NULL,
	"emails" text[] NOT NULL,
	"sealed_webhook" text,
	"webhook_host" text
);
--> statement-breakpoint
CREATE TABLE "rowgate"."audit_entry" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."audit_entry_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"actor_id" text,
	"actor_name" text NOT NULL,
	"action" text NOT NULL,
	"subject" text NOT NULL,
	"link" text,
	"detail" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."auth_account" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	"user_id" text NOT NULL,
	"account_id" text NOT NULL,
	"provider_id" text NOT NULL,
	"password" text,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp with time zone,
	"refresh_token_expires_at" timestamp with time zone,
	"scope" text
);
--> statement-breakpoint
CREATE TABLE "rowgate"."install_secret" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."password_attempt" (
	"email" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."auth_session" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	"user_id" text NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	CONSTRAINT "auth_session_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."setup_link" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."auth_user" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	"role" text DEFAULT 'support' NOT NULL,
	"disabled" boolean DEFAULT false NOT NULL,
	"last_sign_in_at" timestamp with time zone,
	CONSTRAINT "auth_user_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."auth_verification" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."connection" (
	"data_source_id" integer PRIMARY KEY NOT NULL,
	"settings" jsonb NOT NULL,
	"secrets" jsonb NOT NULL,
	"relay_id" integer,
	"generation" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."relay_part" (
	"task_id" uuid NOT NULL,
	"sequence" integer NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "relay_part_task_id_sequence_pk" PRIMARY KEY("task_id","sequence")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."relay_task" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"relay_id" integer NOT NULL,
	"sealed_task" text,
	"heard_at" timestamp with time zone DEFAULT now() NOT NULL,
	"wanted_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."relay" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."relay_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"token_hash" text NOT NULL,
	"machine" text,
	"version" text,
	"last_seen_at" timestamp with time zone,
	"stopped_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "relay_name_unique" UNIQUE("name"),
	CONSTRAINT "relay_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."source_load" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."source_load_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"data_source_id" integer NOT NULL,
	"generation" integer,
	"is_test" boolean NOT NULL,
	"state" text DEFAULT 'queued' NOT NULL,
	"message" text,
	"import_set_id" integer,
	"upload_id" uuid,
	"more" boolean DEFAULT false NOT NULL,
	"file" jsonb,
	"set_aside" boolean DEFAULT false NOT NULL,
	"watermark" jsonb,
	"committed_at" timestamp with time zone,
	"archive" text,
	"archive_error" text,
	"started_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "rowgate"."diagnosis" (
	"run_id" integer PRIMARY KEY NOT NULL,
	"steps" json NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."finding" (
	"run_id" integer NOT NULL,
	"step" integer NOT NULL,
	"row" integer NOT NULL,
	"certainty" text NOT NULL,
	"record_id" text NOT NULL,
	"original_id" text NOT NULL,
	"resemblance" json NOT NULL,
	"repair_run_id" integer,
	CONSTRAINT "finding_run_id_step_row_pk" PRIMARY KEY("run_id","step","row")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."repair" (
	"run_id" integer PRIMARY KEY NOT NULL,
	"of_run_id" integer NOT NULL,
	"step" integer NOT NULL,
	"result" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."run_line" (
	"run_id" integer NOT NULL,
	"first_row" integer NOT NULL,
	"lines" integer[] NOT NULL,
	CONSTRAINT "run_line_run_id_first_row_pk" PRIMARY KEY("run_id","first_row")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."absence" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."absence_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"map_id" integer NOT NULL,
	"target" text NOT NULL,
	"record_id" text NOT NULL,
	"before" jsonb NOT NULL,
	"after" jsonb NOT NULL,
	"run_id" integer NOT NULL,
	"ended_by_run_id" integer
);
--> statement-breakpoint
CREATE TABLE "rowgate"."roster" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."roster_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"map_id" integer NOT NULL,
	"target" text NOT NULL,
	"permanent" boolean NOT NULL,
	"run_ids" integer[] NOT NULL,
	"record_ids" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."map_version" (
	"map_id" integer NOT NULL,
	"version" integer NOT NULL,
	"definition" jsonb NOT NULL,
	"saved_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "map_version_map_id_version_pk" PRIMARY KEY("map_id","version")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."transform_map" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."transform_map_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"staging_table_id" integer NOT NULL,
	"run_order" integer DEFAULT 100 NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"version" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "transform_map_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."dismissal" (
	"map_id" integer NOT NULL,
	"group_key" text NOT NULL,
	"key" text NOT NULL,
	"note" text NOT NULL,
	"dismissed_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "dismissal_group_key_key_pk" PRIMARY KEY("group_key","key")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."mapping_proposal" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."mapping_proposal_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"map_id" integer NOT NULL,
	"field" text NOT NULL,
	"from_text" text NOT NULL,
	"to_text" text NOT NULL,
	"proposed_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."retry_row" (
	"run_id" integer NOT NULL,
	"row" integer NOT NULL,
	"review_row_id" bigint NOT NULL,
	"edits" json NOT NULL,
	"overwrites_until" timestamp with time zone NOT NULL,
	CONSTRAINT "retry_row_run_id_row_pk" PRIMARY KEY("run_id","row")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."review_row" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."review_row_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"import_set_id" integer NOT NULL,
	"row" integer NOT NULL,
	"map_id" integer NOT NULL,
	"run_id" integer NOT NULL,
	"key" text NOT NULL,
	"group_key" text NOT NULL,
	"state" text NOT NULL,
	"cause" text NOT NULL,
	"source" text,
	"field" text,
	"value" text,
	"message" text NOT NULL,
	"loads" integer NOT NULL,
	"first_seen_at" timestamp with time zone NOT NULL,
	"seen_at" timestamp with time zone NOT NULL,
	"dismissed" boolean NOT NULL,
	"closed_by_run_id" integer,
	"retry_id" integer,
	"conflict" text,
	"conflict_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "rowgate"."change_block" (
	"run_id" integer NOT NULL,
	"sequence" integer NOT NULL,
	"step" integer NOT NULL,
	"target" text NOT NULL,
	"kind" text NOT NULL,
	"cause" text NOT NULL,
	"first_row" integer NOT NULL,
	"last_row" integer NOT NULL,
	"change_count" integer NOT NULL,
	"columns" text[] NOT NULL,
	"rows" text NOT NULL,
	"ordinals" text NOT NULL,
	"record_ids" text NOT NULL,
	"before" text,
	"after" text,
	CONSTRAINT "change_block_run_id_sequence_pk" PRIMARY KEY("run_id","sequence")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."outcome_block" (
	"run_id" integer NOT NULL,
	"step" integer NOT NULL,
	"first_row" integer NOT NULL,
	"row_count" integer NOT NULL,
	"counts" jsonb NOT NULL,
	"states" text NOT NULL,
	"target_ids" text NOT NULL,
	"details" text NOT NULL,
	CONSTRAINT "outcome_block_run_id_step_first_row_pk" PRIMARY KEY("run_id","step","first_row")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."run_step" (
	"run_id" integer NOT NULL,
	"step" integer NOT NULL,
	"map_id" integer,
	"map_name" text NOT NULL,
	"map_version" integer NOT NULL,
	"target" text NOT NULL,
	"counts" jsonb NOT NULL,
	"formats" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "run_step_run_id_step_pk" PRIMARY KEY("run_id","step")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."run" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."run_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"import_set_id" integer,
	"data_source_id" integer,
	"file_name" text,
	"file_hash" text,
	"row_count" integer NOT NULL,
	"dry_run" boolean NOT NULL,
	"partial" boolean DEFAULT false NOT NULL,
	"origin" text NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"message" text,
	"progress" integer DEFAULT 0 NOT NULL,
	"counts" jsonb NOT NULL,
	"guards" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"approved" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"approves_run_id" integer,
	"retry_id" integer,
	"cancel_requested" boolean DEFAULT false NOT NULL,
	"started_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"started_at" timestamp with time zone,
	"finished_at" timestamp with time zone,
	"history_deleted_at" timestamp with time zone,
	CONSTRAINT "run_approves_run_id_unique" UNIQUE("approves_run_id")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."firing_load" (
	"load_id" integer PRIMARY KEY NOT NULL,
	"firing_id" integer NOT NULL,
	"import_set_id" integer,
	"run_id" integer
);
--> statement-breakpoint
CREATE TABLE "rowgate"."firing" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."firing_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"schedule_id" integer NOT NULL,
	"turn" serial NOT NULL,
	"trigger" text NOT NULL,
	"started_by" text,
	"lineage" integer[],
	"status" text DEFAULT 'queued' NOT NULL,
	"problem" text,
	"message" text,
	"log" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"look_again_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"started_at" timestamp with time zone,
	"finished_at" timestamp with time zone,
	CONSTRAINT "firing_turn_unique" UNIQUE("turn"),
	CONSTRAINT "firing_schedule_id_lineage_unique" UNIQUE("schedule_id","lineage")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."schedule" (
	"id" integer PRIMARY KEY NOT NULL,
	"timing" jsonb NOT NULL,
	"time_zone" text NOT NULL,
	"parent_id" integer,
	"run_order" integer NOT NULL,
	"even_if_parent_fails" boolean NOT NULL,
	"feed" text NOT NULL,
	"wait_minutes" integer NOT NULL,
	"pre_script" text NOT NULL,
	"post_script" text NOT NULL,
	"paused" boolean DEFAULT false NOT NULL,
	"next_run_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "rowgate"."business_rule" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."business_rule_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"target_table_id" integer NOT NULL,
	"name" text NOT NULL,
	"timing" text NOT NULL,
	"on_insert" boolean NOT NULL,
	"on_update" boolean NOT NULL,
	"run_order" integer NOT NULL,
	"condition" text NOT NULL,
	"script" text NOT NULL,
	"active" boolean NOT NULL,
	"saved_by" text NOT NULL,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "business_rule_target_table_id_name_unique" UNIQUE("target_table_id","name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."log_line" (
	"run_id" integer NOT NULL,
	"number" integer NOT NULL,
	"step" integer NOT NULL,
	"row" integer NOT NULL,
	"level" text NOT NULL,
	"script" text NOT NULL,
	"message" text NOT NULL,
	CONSTRAINT "log_line_run_id_number_pk" PRIMARY KEY("run_id","number")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."script_include" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."script_include_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"description" text NOT NULL,
	"script" text NOT NULL,
	"active" boolean NOT NULL,
	"saved_by" text NOT NULL,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "script_include_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."script_property" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."script_property_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"description" text NOT NULL,
	"value" text NOT NULL,
	"saved_by" text NOT NULL,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "script_property_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."cleanup" (
	"day" date PRIMARY KEY NOT NULL,
	"import_sets" integer DEFAULT 0 NOT NULL,
	"histories" integer DEFAULT 0 NOT NULL,
	"finished_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "rowgate"."setting" (
	"key" text PRIMARY KEY NOT NULL,
	"value" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."data_source" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."data_source_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"staging_table_id" integer NOT NULL,
	"read_options" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "data_source_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."import_set_profile" (
	"import_set_id" integer PRIMARY KEY NOT NULL,
	"row_count" integer NOT NULL,
	"columns" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."import_set" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."import_set_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"staging_table_id" integer NOT NULL,
	"data_source_id" integer,
	"state" text DEFAULT 'loading' NOT NULL,
	"message" text,
	"is_test" boolean DEFAULT false NOT NULL,
	"is_delta" boolean DEFAULT false NOT NULL,
	"file_name" text,
	"file_hash" text,
	"upload_id" uuid,
	"read_options" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"reading" jsonb,
	"columns" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"added_columns" text[] DEFAULT '{}' NOT NULL,
	"positional" boolean DEFAULT true NOT NULL,
	"row_count" integer DEFAULT 0 NOT NULL,
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"loaded_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "rowgate"."staged_block" (
	"import_set_id" integer NOT NULL,
	"first_row" integer NOT NULL,
	"row_count" integer NOT NULL,
	"lines" integer[] NOT NULL,
	"cells" text NOT NULL,
	CONSTRAINT "staged_block_import_set_id_first_row_pk" PRIMARY KEY("import_set_id","first_row")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."staging_table" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."staging_table_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"label" text NOT NULL,
	"columns" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "staging_table_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."upload_chunk" (
	"upload_id" uuid NOT NULL,
	"start" bigint NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "upload_chunk_upload_id_start_pk" PRIMARY KEY("upload_id","start")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."upload" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"file_name" text NOT NULL,
	"size" bigint NOT NULL,
	"received" bigint DEFAULT 0 NOT NULL,
	"touched_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."choice_list" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."choice_list_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"target_table_id" integer NOT NULL,
	"column_name" text NOT NULL,
	CONSTRAINT "choice_list_target_table_id_column_name_unique" UNIQUE("target_table_id","column_name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."choice" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."choice_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"choice_list_id" integer NOT NULL,
	"value" text NOT NULL,
	"label" text NOT NULL,
	"created_by_run_id" integer,
	CONSTRAINT "choice_choice_list_id_value_unique" UNIQUE("choice_list_id","value")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."column_setting" (
	"target_table_id" integer NOT NULL,
	"column_name" text NOT NULL,
	"mandatory" boolean DEFAULT false NOT NULL,
	"protected" boolean DEFAULT false NOT NULL,
	"list_of_table_id" integer,
	CONSTRAINT "column_setting_target_table_id_column_name_pk" PRIMARY KEY("target_table_id","column_name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."data_policy" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."data_policy_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"target_table_id" integer NOT NULL,
	"name" text NOT NULL,
	"condition" text NOT NULL,
	"mandatory" text[] NOT NULL,
	"read_only" text[] NOT NULL,
	"applies_to_imports" boolean NOT NULL,
	"active" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rowgate"."target_table" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."target_table_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"schema_name" text NOT NULL,
	"table_name" text NOT NULL,
	"label" text NOT NULL,
	"display_column" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "target_table_schema_name_table_name_unique" UNIQUE("schema_name","table_name")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."undo_conflict" (
	"undo_id" integer NOT NULL,
	"target" text NOT NULL,
	"record_id" text NOT NULL,
	"reason" text NOT NULL,
	"message" text NOT NULL,
	CONSTRAINT "undo_conflict_undo_id_target_record_id_pk" PRIMARY KEY("undo_id","target","record_id")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."undo_stamp" (
	"undo_id" integer NOT NULL,
	"target" text NOT NULL,
	"record_id" text NOT NULL,
	"intended" jsonb NOT NULL,
	"stored" jsonb NOT NULL,
	CONSTRAINT "undo_stamp_undo_id_target_record_id_pk" PRIMARY KEY("undo_id","target","record_id")
);
--> statement-breakpoint
CREATE TABLE "rowgate"."undo" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rowgate"."undo_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"run_id" integer NOT NULL,
	"preview" boolean NOT NULL,
	"origin" text NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"message" text,
	"tables" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"started_by_id" text,
	"started_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "rowgate"."alert_delivery" ADD CONSTRAINT "alert_delivery_alert_id_alert_id_fk" FOREIGN KEY ("alert_id") REFERENCES "rowgate"."alert"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."alert_delivery" ADD CONSTRAINT "alert_delivery_data_source_id_data_source_id_fk" FOREIGN KEY ("data_source_id") REFERENCES "rowgate"."data_source"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."feed_owner" ADD CONSTRAINT "feed_owner_data_source_id_data_source_id_fk" FOREIGN KEY ("data_source_id") REFERENCES "rowgate"."data_source"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."auth_account" ADD CONSTRAINT "auth_account_user_id_auth_user_id_fk" FOREIGN KEY ("user_id") REFERENCES "rowgate"."auth_user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."auth_session" ADD CONSTRAINT "auth_session_user_id_auth_user_id_fk" FOREIGN KEY ("user_id") REFERENCES "rowgate"."auth_user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."connection" ADD CONSTRAINT "connection_data_source_id_data_source_id_fk" FOREIGN KEY ("data_source_id") REFERENCES "rowgate"."data_source"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."connection" ADD CONSTRAINT "connection_relay_id_relay_id_fk" FOREIGN KEY ("relay_id") REFERENCES "rowgate"."relay"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."relay_part" ADD CONSTRAINT "relay_part_task_id_relay_task_id_fk" FOREIGN KEY ("task_id") REFERENCES "rowgate"."relay_task"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."relay_task" ADD CONSTRAINT "relay_task_relay_id_relay_id_fk" FOREIGN KEY ("relay_id") REFERENCES "rowgate"."relay"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."source_load" ADD CONSTRAINT "source_load_data_source_id_data_source_id_fk" FOREIGN KEY ("data_source_id") REFERENCES "rowgate"."data_source"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."source_load" ADD CONSTRAINT "source_load_import_set_id_import_set_id_fk" FOREIGN KEY ("import_set_id") REFERENCES "rowgate"."import_set"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."source_load" ADD CONSTRAINT "source_load_upload_id_upload_id_fk" FOREIGN KEY ("upload_id") REFERENCES "rowgate"."upload"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."diagnosis" ADD CONSTRAINT "diagnosis_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."finding" ADD CONSTRAINT "finding_run_id_diagnosis_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."diagnosis"("run_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."repair" ADD CONSTRAINT "repair_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."repair" ADD CONSTRAINT "repair_of_run_id_run_id_fk" FOREIGN KEY ("of_run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."run_line" ADD CONSTRAINT "run_line_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."absence" ADD CONSTRAINT "absence_map_id_transform_map_id_fk" FOREIGN KEY ("map_id") REFERENCES "rowgate"."transform_map"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."roster" ADD CONSTRAINT "roster_map_id_transform_map_id_fk" FOREIGN KEY ("map_id") REFERENCES "rowgate"."transform_map"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."map_version" ADD CONSTRAINT "map_version_map_id_transform_map_id_fk" FOREIGN KEY ("map_id") REFERENCES "rowgate"."transform_map"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."transform_map" ADD CONSTRAINT "transform_map_staging_table_id_staging_table_id_fk" FOREIGN KEY ("staging_table_id") REFERENCES "rowgate"."staging_table"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."dismissal" ADD CONSTRAINT "dismissal_map_id_transform_map_id_fk" FOREIGN KEY ("map_id") REFERENCES "rowgate"."transform_map"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."mapping_proposal" ADD CONSTRAINT "mapping_proposal_map_id_transform_map_id_fk" FOREIGN KEY ("map_id") REFERENCES "rowgate"."transform_map"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."retry_row" ADD CONSTRAINT "retry_row_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."change_block" ADD CONSTRAINT "change_block_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."outcome_block" ADD CONSTRAINT "outcome_block_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."run_step" ADD CONSTRAINT "run_step_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."run_step" ADD CONSTRAINT "run_step_map_id_transform_map_id_fk" FOREIGN KEY ("map_id") REFERENCES "rowgate"."transform_map"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."run" ADD CONSTRAINT "run_import_set_id_import_set_id_fk" FOREIGN KEY ("import_set_id") REFERENCES "rowgate"."import_set"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."run" ADD CONSTRAINT "run_data_source_id_data_source_id_fk" FOREIGN KEY ("data_source_id") REFERENCES "rowgate"."data_source"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."firing_load" ADD CONSTRAINT "firing_load_load_id_source_load_id_fk" FOREIGN KEY ("load_id") REFERENCES "rowgate"."source_load"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."firing_load" ADD CONSTRAINT "firing_load_firing_id_firing_id_fk" FOREIGN KEY ("firing_id") REFERENCES "rowgate"."firing"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."firing_load" ADD CONSTRAINT "firing_load_import_set_id_import_set_id_fk" FOREIGN KEY ("import_set_id") REFERENCES "rowgate"."import_set"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."firing_load" ADD CONSTRAINT "firing_load_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."firing" ADD CONSTRAINT "firing_schedule_id_schedule_id_fk" FOREIGN KEY ("schedule_id") REFERENCES "rowgate"."schedule"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."schedule" ADD CONSTRAINT "schedule_id_data_source_id_fk" FOREIGN KEY ("id") REFERENCES "rowgate"."data_source"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."schedule" ADD CONSTRAINT "schedule_parent_id_schedule_id_fk" FOREIGN KEY ("parent_id") REFERENCES "rowgate"."schedule"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."business_rule" ADD CONSTRAINT "business_rule_target_table_id_target_table_id_fk" FOREIGN KEY ("target_table_id") REFERENCES "rowgate"."target_table"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."log_line" ADD CONSTRAINT "log_line_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."data_source" ADD CONSTRAINT "data_source_staging_table_id_staging_table_id_fk" FOREIGN KEY ("staging_table_id") REFERENCES "rowgate"."staging_table"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."import_set_profile" ADD CONSTRAINT "import_set_profile_import_set_id_import_set_id_fk" FOREIGN KEY ("import_set_id") REFERENCES "rowgate"."import_set"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."import_set" ADD CONSTRAINT "import_set_staging_table_id_staging_table_id_fk" FOREIGN KEY ("staging_table_id") REFERENCES "rowgate"."staging_table"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."import_set" ADD CONSTRAINT "import_set_data_source_id_data_source_id_fk" FOREIGN KEY ("data_source_id") REFERENCES "rowgate"."data_source"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."import_set" ADD CONSTRAINT "import_set_upload_id_upload_id_fk" FOREIGN KEY ("upload_id") REFERENCES "rowgate"."upload"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."staged_block" ADD CONSTRAINT "staged_block_import_set_id_import_set_id_fk" FOREIGN KEY ("import_set_id") REFERENCES "rowgate"."import_set"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."upload_chunk" ADD CONSTRAINT "upload_chunk_upload_id_upload_id_fk" FOREIGN KEY ("upload_id") REFERENCES "rowgate"."upload"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."choice_list" ADD CONSTRAINT "choice_list_target_table_id_target_table_id_fk" FOREIGN KEY ("target_table_id") REFERENCES "rowgate"."target_table"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."choice" ADD CONSTRAINT "choice_choice_list_id_choice_list_id_fk" FOREIGN KEY ("choice_list_id") REFERENCES "rowgate"."choice_list"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."column_setting" ADD CONSTRAINT "column_setting_target_table_id_target_table_id_fk" FOREIGN KEY ("target_table_id") REFERENCES "rowgate"."target_table"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."column_setting" ADD CONSTRAINT "column_setting_list_of_table_id_target_table_id_fk" FOREIGN KEY ("list_of_table_id") REFERENCES "rowgate"."target_table"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."data_policy" ADD CONSTRAINT "data_policy_target_table_id_target_table_id_fk" FOREIGN KEY ("target_table_id") REFERENCES "rowgate"."target_table"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."undo_conflict" ADD CONSTRAINT "undo_conflict_undo_id_undo_id_fk" FOREIGN KEY ("undo_id") REFERENCES "rowgate"."undo"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."undo_stamp" ADD CONSTRAINT "undo_stamp_undo_id_undo_id_fk" FOREIGN KEY ("undo_id") REFERENCES "rowgate"."undo"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rowgate"."undo" ADD CONSTRAINT "undo_run_id_run_id_fk" FOREIGN KEY ("run_id") REFERENCES "rowgate"."run"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "alert_delivery_alert_id_index" ON "rowgate"."alert_delivery" USING btree ("alert_id");--> statement-breakpoint
CREATE INDEX "alert_delivery_next_attempt_at_index" ON "rowgate"."alert_delivery" USING btree ("next_attempt_at") WHERE "rowgate"."alert_delivery"."next_attempt_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "alert_one_open" ON "rowgate"."alert" USING btree ("kind","cause_id") WHERE "rowgate"."alert"."resolved_at" is null;--> statement-breakpoint
CREATE INDEX "alert_kind_cause_id_index" ON "rowgate"."alert" USING btree ("kind","cause_id");--> statement-breakpoint
CREATE INDEX "auth_account_user_id_index" ON "rowgate"."auth_account" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "auth_session_user_id_index" ON "rowgate"."auth_session" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "source_load_data_source_id_id_index" ON "rowgate"."source_load" USING btree ("data_source_id","id");--> statement-breakpoint
CREATE INDEX "source_load_state_index" ON "rowgate"."source_load" USING btree ("state");--> statement-breakpoint
CREATE INDEX "source_load_archive_index" ON "rowgate"."source_load" USING btree ("archive");--> statement-breakpoint
CREATE INDEX "source_load_import_set_id_index" ON "rowgate"."source_load" USING btree ("import_set_id");--> statement-breakpoint
CREATE INDEX "source_load_upload_id_index" ON "rowgate"."source_load" USING btree ("upload_id");--> statement-breakpoint
CREATE INDEX "repair_of_run_id_index" ON "rowgate"."repair" USING btree ("of_run_id");--> statement-breakpoint
CREATE INDEX "absence_map_id_index" ON "rowgate"."absence" USING btree ("map_id");--> statement-breakpoint
CREATE INDEX "roster_map_id_index" ON "rowgate"."roster" USING btree ("map_id");--> statement-breakpoint
CREATE INDEX "review_row_import_set_id_row_index" ON "rowgate"."review_row" USING btree ("import_set_id","row");--> statement-breakpoint
CREATE INDEX "review_row_key_map_id_index" ON "rowgate"."review_row" USING btree ("key","map_id") WHERE "rowgate"."review_row"."closed_by_run_id" is null;--> statement-breakpoint
CREATE INDEX "review_row_group_key_index" ON "rowgate"."review_row" USING btree ("group_key") WHERE "rowgate"."review_row"."closed_by_run_id" is null;--> statement-breakpoint
CREATE INDEX "review_row_closed_by_run_id_index" ON "rowgate"."review_row" USING btree ("closed_by_run_id") WHERE "rowgate"."review_row"."closed_by_run_id" is not null;--> statement-breakpoint
CREATE INDEX "change_block_target_run_id_index" ON "rowgate"."change_block" USING btree ("target","run_id");--> statement-breakpoint
CREATE INDEX "run_step_map_id_run_id_index" ON "rowgate"."run_step" USING btree ("map_id","run_id");--> statement-breakpoint
CREATE INDEX "run_import_set_id_index" ON "rowgate"."run" USING btree ("import_set_id");--> statement-breakpoint
CREATE INDEX "run_data_source_id_index" ON "rowgate"."run" USING btree ("data_source_id");--> statement-breakpoint
CREATE INDEX "run_status_index" ON "rowgate"."run" USING btree ("status");--> statement-breakpoint
CREATE INDEX "firing_load_firing_id_index" ON "rowgate"."firing_load" USING btree ("firing_id");--> statement-breakpoint
CREATE INDEX "firing_load_import_set_id_index" ON "rowgate"."firing_load" USING btree ("import_set_id");--> statement-breakpoint
CREATE INDEX "firing_schedule_id_id_index" ON "rowgate"."firing" USING btree ("schedule_id","id");--> statement-breakpoint
CREATE UNIQUE INDEX "firing_one_under_way" ON "rowgate"."firing" USING btree ("schedule_id") WHERE status in ('running', 'late', 'held');--> statement-breakpoint
CREATE UNIQUE INDEX "firing_one_queued" ON "rowgate"."firing" USING btree ("schedule_id") WHERE status = 'queued';--> statement-breakpoint
CREATE INDEX "firing_unfinished" ON "rowgate"."firing" USING btree ("id") WHERE finished_at is null;--> statement-breakpoint
CREATE INDEX "log_line_run_id_row_index" ON "rowgate"."log_line" USING btree ("run_id","row");--> statement-breakpoint
CREATE INDEX "import_set_staging_table_id_id_index" ON "rowgate"."import_set" USING btree ("staging_table_id","id");--> statement-breakpoint
CREATE INDEX "import_set_data_source_id_id_index" ON "rowgate"."import_set" USING btree ("data_source_id","id");--> statement-breakpoint
CREATE INDEX "import_set_upload_id_index" ON "rowgate"."import_set" USING btree ("upload_id");--> statement-breakpoint
CREATE INDEX "undo_run_id_index" ON "rowgate"."undo" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "undo_status_index" ON "rowgate"."undo" USING btree ("status");