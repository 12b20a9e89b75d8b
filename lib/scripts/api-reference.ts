// What the editor offers. A test checks that the sandbox has all of it.
const list = (text: string) => text.match(/[\w$]+(\([^)]*\))?/g) as string[];

const QUERY = `addQuery(field, operator?, value) addEncodedQuery(query) addNullQuery(field) addNotNullQuery(field)
  addActiveQuery() addInactiveQuery() orderBy(field) orderByDesc(field) setLimit(count) query() next() hasNext()
  getRowCount() getValue(field) getDisplayValue(field) getTableName() isValidField(field)`;
const LOGGING = 'info(message, …values) warn(message, …values) error(message, …values) debug(message, …values)';
const TEXT = `nil() getValue() getDisplayValue() toString() trim() toUpperCase() toLowerCase() split(separator)
  replace(pattern, text) includes(text) startsWith(text) endsWith(text) indexOf(text) substring(start, end?)
  padStart(length, text) match(pattern) equalsIgnoreCase(text) length`;
const CALENDAR = `addDays(count) addWeeks(count) addMonths(count) addYears(count) getValue() getDisplayValue()
  setValue(text) setDisplayValue(text, format?) getNumericValue() isValid() before(other) after(other) compareTo(other)`;

/** The members of each kind of object, as signatures. */
export const API_MEMBERS = {
  GlideRecord: list(`${QUERY} get(field?, value) getUniqueValue() getElement(field) setValue(field, value)
    setDisplayValue(field, text) initialize() insert() update() deleteRecord() updateMultiple() deleteMultiple()
    isNewRecord() isValidRecord() changes() operation() setNewGuidValue(id) setWorkflow(runsRules) setAbortAction(aborts)`),
  GlideAggregate: list(`${QUERY} addAggregate(name, field?) groupBy(field) getAggregate(name, field?)
    addHaving(name, operator, value) orderByAggregate(name, field?)`),
  GlideQueryCondition: list('addOrCondition(field, operator?, value) addCondition(field, operator?, value)'),
  GlideElement: list(`${TEXT} setValue(value) setDisplayValue(text) changes() changesTo(value) changesFrom(value)
    getRefRecord() getGlideObject() getName()`),
  GlideDateTime: list(`${CALENDAR} addSeconds(count) addDaysUTC(count) addDaysLocalTime(count) setValueUTC(text, format)
    setNumericValue(milliseconds) getDate() getLocalDate() getTime() getYearUTC() getMonthUTC() getDayOfMonthUTC()
    getDayOfWeekUTC()`),
  GlideDate: list(`${CALENDAR} getByFormat(format) getYearNoTZ() getMonthNoTZ() getDayOfMonthNoTZ()`),
  text: list(TEXT),
  source: list(
    'getValue(column) setValue(column, value) isValidField(column) sys_import_state sys_import_row sys_target_sys_id',
  ),
  gs: list(`${LOGGING} log(message) nil(value) getProperty(name, fallback?) base64Encode(text) base64Decode(text)
    addErrorMessage(message) addInfoMessage(message) generateGUID() now() nowDateTime() daysAgo(count)
    daysAgoStart(count) daysAgoEnd(count) hoursAgo(count) beginningOfToday() endOfToday() tableExists(name)`),
  log: list(LOGGING),
  JSUtil: list('nil(value) notNil(value) has(value)'),
  Class: list('create()'),
  map: list('name sys_id source_table target_table order'),
  import_set: list('number sys_id table_name'),
};

export type ApiKind = keyof typeof API_MEMBERS;

/** A parsing script's `result`. Such a script reaches no tables or includes. */
export const PARSER_RESULT = list('addRow(row) getRows() setSkip(skips) getSkip()');

export const API_GLOBALS = list('gs log JSUtil Class GlideRecord GlideAggregate GlideDateTime GlideDate GlideDuration');
