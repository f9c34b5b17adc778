CREATE TABLE "application_events" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"application_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"actor_id" uuid,
	"note" text,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "applications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"form" text NOT NULL,
	"user_id" uuid NOT NULL,
	"status" text NOT NULL,
	"form_data" jsonb NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"category" text,
	"language" text NOT NULL,
	"revision" integer NOT NULL,
	"submitted_at" timestamp with time zone NOT NULL,
	"due_on" date NOT NULL,
	"assignee_id" uuid,
	"decided_at" timestamp with time zone,
	CONSTRAINT "applications_one_each" UNIQUE("user_id","form")
);
--> statement-breakpoint
CREATE TABLE "reply_templates" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"decision" text NOT NULL,
	"name" text NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "reply_templates_name" UNIQUE("decision","name")
);
--> statement-breakpoint
CREATE TABLE "contributions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"evangelist_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"url" text,
	"made_on" date NOT NULL,
	"status" text NOT NULL,
	"note" text,
	CONSTRAINT "contributions_once" UNIQUE("evangelist_id","made_on","kind","title")
);
--> statement-breakpoint
CREATE TABLE "delivered_benefits" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"evangelist_id" uuid NOT NULL,
	"benefit" text NOT NULL,
	"note" text NOT NULL,
	"delivered_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "evangelists" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"track" text NOT NULL,
	"region" text NOT NULL,
	"spec_code" text NOT NULL,
	"certificate_number" text NOT NULL,
	"appointed_at" timestamp with time zone NOT NULL,
	"term_ends_at" timestamp with time zone NOT NULL,
	"listed" boolean DEFAULT false NOT NULL,
	"bio" text DEFAULT '' NOT NULL,
	CONSTRAINT "evangelists_specCode_unique" UNIQUE("spec_code")
);
--> statement-breakpoint
ALTER TABLE "application_events" ADD CONSTRAINT "application_events_application_id_applications_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."applications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "application_events" ADD CONSTRAINT "application_events_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_assignee_id_users_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contributions" ADD CONSTRAINT "contributions_evangelist_id_evangelists_id_fk" FOREIGN KEY ("evangelist_id") REFERENCES "public"."evangelists"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivered_benefits" ADD CONSTRAINT "delivered_benefits_evangelist_id_evangelists_id_fk" FOREIGN KEY ("evangelist_id") REFERENCES "public"."evangelists"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evangelists" ADD CONSTRAINT "evangelists_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evangelists" ADD CONSTRAINT "evangelists_certificate_number_certificates_number_fk" FOREIGN KEY ("certificate_number") REFERENCES "public"."certificates"("number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "application_events_application" ON "application_events" USING btree ("application_id");--> statement-breakpoint
CREATE INDEX "applications_queue" ON "applications" USING btree ("status","due_on","submitted_at");--> statement-breakpoint
CREATE INDEX "delivered_benefits_evangelist" ON "delivered_benefits" USING btree ("evangelist_id");