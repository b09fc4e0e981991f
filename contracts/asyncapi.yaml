asyncapi: 3.0.0
info:
  title: Termwise events
  version: 0.1.0
  description: "Each message is one CloudEvent in structured mode, keyed by user
    id. Delivery is at least once and in order per user. Within a `subject`,
    `streamseq` has no gaps: skip what you have, and fetch what you lack from
    `GET /api/v1/subscriber/log`."
defaultContentType: application/cloudevents+json
channels:
  schedule:
    address: termwise.schedule
    description: Every change to a user's terms, courses, study plan, rules and calendar.
    messages:
      TermOpened:
        name: TermOpened
        summary: A term was added and became the current one.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TermOpened
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    term:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        name:
                          type: string
                        startDate:
                          type: string
                          format: date
                        weeks:
                          type: integer
                          minimum: 1
                          maximum: 30
                        timeZone:
                          type: string
                        sections:
                          minItems: 1
                          maxItems: 16
                          type: array
                          items:
                            type: object
                            properties:
                              start:
                                type: string
                                pattern: ^([01]\d|2[0-3]):[0-5]\d$
                              end:
                                type: string
                                pattern: ^([01]\d|2[0-3]):[0-5]\d$
                            required:
                              - start
                              - end
                            additionalProperties: false
                        otherBells:
                          type: array
                          items:
                            type: object
                            properties:
                              from:
                                type: string
                                format: date
                              to:
                                type: string
                                format: date
                              sections:
                                minItems: 1
                                maxItems: 16
                                type: array
                                items:
                                  type: object
                                  properties:
                                    start:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    end:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  required:
                                    - start
                                    - end
                                  additionalProperties: false
                            required:
                              - from
                              - to
                              - sections
                            additionalProperties: false
                        pastBells:
                          type: array
                          items:
                            type: object
                            properties:
                              until:
                                type: string
                                format: date
                              sections:
                                minItems: 1
                                maxItems: 16
                                type: array
                                items:
                                  type: object
                                  properties:
                                    start:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    end:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  required:
                                    - start
                                    - end
                                  additionalProperties: false
                            required:
                              - until
                              - sections
                        hasSections:
                          type: boolean
                        dayParts:
                          minItems: 1
                          maxItems: 16
                          type: array
                          items:
                            type: array
                            items:
                              - type: integer
                                minimum: 1
                                maximum: 16
                              - type: integer
                                minimum: 1
                                maximum: 16
                            additionalItems: false
                            minItems: 2
                            maxItems: 2
                        daysOff:
                          type: array
                          items:
                            type: string
                            format: date
                        makeUpDays:
                          type: array
                          items:
                            type: object
                            properties:
                              date:
                                type: string
                                format: date
                              week:
                                type: integer
                                minimum: 1
                                maximum: 30
                              dayOfWeek:
                                type: integer
                                minimum: 1
                                maximum: 7
                            required:
                              - date
                              - week
                              - dayOfWeek
                        imported:
                          type: object
                          properties:
                            startDate:
                              type: string
                              format: date
                            weeks:
                              type: integer
                              minimum: 1
                              maximum: 30
                            sections:
                              minItems: 1
                              maxItems: 16
                              type: array
                              items:
                                type: object
                                properties:
                                  start:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  end:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                required:
                                  - start
                                  - end
                                additionalProperties: false
                        deletedCourses:
                          type: array
                          items:
                            type: string
                      required:
                        - id
                        - startDate
                        - weeks
                        - timeZone
                        - sections
                        - dayParts
                        - daysOff
                        - makeUpDays
                  required:
                    - term
              required:
                - type
                - schemaversion
                - data
      TermChanged:
        name: TermChanged
        summary: A term's dates, zone, bell times or special days changed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TermChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    term:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        name:
                          type: string
                        startDate:
                          type: string
                          format: date
                        weeks:
                          type: integer
                          minimum: 1
                          maximum: 30
                        timeZone:
                          type: string
                        sections:
                          minItems: 1
                          maxItems: 16
                          type: array
                          items:
                            type: object
                            properties:
                              start:
                                type: string
                                pattern: ^([01]\d|2[0-3]):[0-5]\d$
                              end:
                                type: string
                                pattern: ^([01]\d|2[0-3]):[0-5]\d$
                            required:
                              - start
                              - end
                            additionalProperties: false
                        otherBells:
                          type: array
                          items:
                            type: object
                            properties:
                              from:
                                type: string
                                format: date
                              to:
                                type: string
                                format: date
                              sections:
                                minItems: 1
                                maxItems: 16
                                type: array
                                items:
                                  type: object
                                  properties:
                                    start:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    end:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  required:
                                    - start
                                    - end
                                  additionalProperties: false
                            required:
                              - from
                              - to
                              - sections
                            additionalProperties: false
                        pastBells:
                          type: array
                          items:
                            type: object
                            properties:
                              until:
                                type: string
                                format: date
                              sections:
                                minItems: 1
                                maxItems: 16
                                type: array
                                items:
                                  type: object
                                  properties:
                                    start:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    end:
                                      type: string
                                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  required:
                                    - start
                                    - end
                                  additionalProperties: false
                            required:
                              - until
                              - sections
                        hasSections:
                          type: boolean
                        dayParts:
                          minItems: 1
                          maxItems: 16
                          type: array
                          items:
                            type: array
                            items:
                              - type: integer
                                minimum: 1
                                maximum: 16
                              - type: integer
                                minimum: 1
                                maximum: 16
                            additionalItems: false
                            minItems: 2
                            maxItems: 2
                        daysOff:
                          type: array
                          items:
                            type: string
                            format: date
                        makeUpDays:
                          type: array
                          items:
                            type: object
                            properties:
                              date:
                                type: string
                                format: date
                              week:
                                type: integer
                                minimum: 1
                                maximum: 30
                              dayOfWeek:
                                type: integer
                                minimum: 1
                                maximum: 7
                            required:
                              - date
                              - week
                              - dayOfWeek
                        imported:
                          type: object
                          properties:
                            startDate:
                              type: string
                              format: date
                            weeks:
                              type: integer
                              minimum: 1
                              maximum: 30
                            sections:
                              minItems: 1
                              maxItems: 16
                              type: array
                              items:
                                type: object
                                properties:
                                  start:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  end:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                required:
                                  - start
                                  - end
                                additionalProperties: false
                        deletedCourses:
                          type: array
                          items:
                            type: string
                      required:
                        - id
                        - startDate
                        - weeks
                        - timeZone
                        - sections
                        - dayParts
                        - daysOff
                        - makeUpDays
                  required:
                    - term
              required:
                - type
                - schemaversion
                - data
      TermSelected:
        name: TermSelected
        summary: Another term became the current one.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TermSelected
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    termId:
                      type: integer
                      minimum: 1
                  required:
                    - termId
              required:
                - type
                - schemaversion
                - data
      TermRemoved:
        name: TermRemoved
        summary: An empty term, not the current one, was removed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TermRemoved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    termId:
                      type: integer
                      minimum: 1
                  required:
                    - termId
              required:
                - type
                - schemaversion
                - data
      CourseAdded:
        name: CourseAdded
        summary: A course was added with its lessons.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: CourseAdded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    course:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        termId:
                          type: integer
                          minimum: 1
                        name:
                          type: string
                        teacher:
                          type: string
                        embeddable:
                          type: boolean
                        lessons:
                          type: array
                          items:
                            type: object
                            properties:
                              startSection:
                                type: integer
                                minimum: 1
                                maximum: 16
                              endSection:
                                type: integer
                                minimum: 1
                                maximum: 16
                              times:
                                type: object
                                properties:
                                  start:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  end:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                required:
                                  - start
                                  - end
                                additionalProperties: false
                              week:
                                type: integer
                                minimum: 1
                                maximum: 30
                              dayOfWeek:
                                type: integer
                                minimum: 1
                                maximum: 7
                              location:
                                type: string
                              date:
                                type: string
                                format: date
                              id:
                                type: integer
                                minimum: 1
                              cancelled:
                                type: boolean
                                const: true
                              dropped:
                                type: boolean
                                const: true
                              moved:
                                type: boolean
                                const: true
                              own:
                                type: boolean
                                const: true
                              original:
                                type: object
                                properties:
                                  startSection:
                                    type: integer
                                    minimum: 1
                                    maximum: 16
                                  endSection:
                                    type: integer
                                    minimum: 1
                                    maximum: 16
                                  times:
                                    type: object
                                    properties:
                                      start:
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                      end:
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    required:
                                      - start
                                      - end
                                    additionalProperties: false
                                  week:
                                    type: integer
                                    minimum: 1
                                    maximum: 30
                                  dayOfWeek:
                                    type: integer
                                    minimum: 1
                                    maximum: 7
                                  location:
                                    type: string
                                  date:
                                    type: string
                                    format: date
                                required:
                                  - startSection
                                  - endSection
                                  - week
                                  - dayOfWeek
                                  - location
                            required:
                              - startSection
                              - endSection
                              - week
                              - dayOfWeek
                              - location
                              - id
                        source:
                          type: object
                          properties:
                            name:
                              type: string
                            timetable:
                              type: integer
                              minimum: 1
                          required:
                            - name
                            - timetable
                      required:
                        - id
                        - termId
                        - name
                        - embeddable
                        - lessons
                  required:
                    - course
              required:
                - type
                - schemaversion
                - data
      CourseChanged:
        name: CourseChanged
        summary: A course or its lessons changed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: CourseChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    course:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        termId:
                          type: integer
                          minimum: 1
                        name:
                          type: string
                        teacher:
                          type: string
                        embeddable:
                          type: boolean
                        lessons:
                          type: array
                          items:
                            type: object
                            properties:
                              startSection:
                                type: integer
                                minimum: 1
                                maximum: 16
                              endSection:
                                type: integer
                                minimum: 1
                                maximum: 16
                              times:
                                type: object
                                properties:
                                  start:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  end:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                required:
                                  - start
                                  - end
                                additionalProperties: false
                              week:
                                type: integer
                                minimum: 1
                                maximum: 30
                              dayOfWeek:
                                type: integer
                                minimum: 1
                                maximum: 7
                              location:
                                type: string
                              date:
                                type: string
                                format: date
                              id:
                                type: integer
                                minimum: 1
                              cancelled:
                                type: boolean
                                const: true
                              dropped:
                                type: boolean
                                const: true
                              moved:
                                type: boolean
                                const: true
                              own:
                                type: boolean
                                const: true
                              original:
                                type: object
                                properties:
                                  startSection:
                                    type: integer
                                    minimum: 1
                                    maximum: 16
                                  endSection:
                                    type: integer
                                    minimum: 1
                                    maximum: 16
                                  times:
                                    type: object
                                    properties:
                                      start:
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                      end:
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    required:
                                      - start
                                      - end
                                    additionalProperties: false
                                  week:
                                    type: integer
                                    minimum: 1
                                    maximum: 30
                                  dayOfWeek:
                                    type: integer
                                    minimum: 1
                                    maximum: 7
                                  location:
                                    type: string
                                  date:
                                    type: string
                                    format: date
                                required:
                                  - startSection
                                  - endSection
                                  - week
                                  - dayOfWeek
                                  - location
                            required:
                              - startSection
                              - endSection
                              - week
                              - dayOfWeek
                              - location
                              - id
                        source:
                          type: object
                          properties:
                            name:
                              type: string
                            timetable:
                              type: integer
                              minimum: 1
                          required:
                            - name
                            - timetable
                      required:
                        - id
                        - termId
                        - name
                        - embeddable
                        - lessons
                  required:
                    - course
              required:
                - type
                - schemaversion
                - data
      CourseRemoved:
        name: CourseRemoved
        summary: A course was removed with its lessons.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: CourseRemoved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    courseId:
                      type: integer
                      minimum: 1
                  required:
                    - courseId
              required:
                - type
                - schemaversion
                - data
      TaskClassAdded:
        name: TaskClassAdded
        summary: A study goal was added.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TaskClassAdded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    taskClass:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        name:
                          type: string
                        kind:
                          type: string
                          enum:
                            - assignment
                            - habit
                            - exam
                        priority:
                          type: string
                          enum:
                            - low
                            - high
                        courseId:
                          type: integer
                          minimum: 1
                        startDate:
                          type: string
                          format: date
                        endDate:
                          type: string
                          format: date
                        mode:
                          type: string
                          enum:
                            - auto
                            - manual
                        strategy:
                          type: string
                          enum:
                            - steady
                            - rapid
                        totalSlots:
                          type: integer
                        allowFillerCourse:
                          type: boolean
                        excludedBlocks:
                          maxItems: 16
                          type: array
                          items:
                            type: integer
                            minimum: 1
                            maximum: 8
                        minutes:
                          type: integer
                          minimum: 1
                        ownEstimate:
                          type: integer
                          minimum: 1
                        dueAt:
                          type: string
                          format: date-time
                        notBefore:
                          type: string
                          format: date-time
                        repeat:
                          type: string
                        beforeEachLesson:
                          type: boolean
                          const: true
                        skipped:
                          type: array
                          items:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: string
                                format: date
                        exam:
                          type: object
                          properties:
                            eventId:
                              type: integer
                              minimum: 1
                            minutes:
                              type: integer
                              minimum: 1
                            hasReviews:
                              type: boolean
                          required:
                            - eventId
                            - minutes
                            - hasReviews
                        source:
                          type: object
                          properties:
                            uid:
                              type: string
                            title:
                              type: string
                            course:
                              type: string
                            dueAt:
                              type: string
                              format: date-time
                            isLengthAssumed:
                              type: boolean
                              const: true
                            closedItemIds:
                              type: array
                              items:
                                type: integer
                                minimum: 1
                          required:
                            - uid
                            - title
                            - dueAt
                        todoId:
                          type: integer
                          minimum: 1
                      required:
                        - id
                        - name
                        - startDate
                        - endDate
                        - mode
                        - strategy
                        - totalSlots
                        - allowFillerCourse
                        - excludedBlocks
                  required:
                    - taskClass
              required:
                - type
                - schemaversion
                - data
      TaskClassChanged:
        name: TaskClassChanged
        summary: A study goal's name, dates or settings changed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TaskClassChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    taskClass:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        name:
                          type: string
                        kind:
                          type: string
                          enum:
                            - assignment
                            - habit
                            - exam
                        priority:
                          type: string
                          enum:
                            - low
                            - high
                        courseId:
                          type: integer
                          minimum: 1
                        startDate:
                          type: string
                          format: date
                        endDate:
                          type: string
                          format: date
                        mode:
                          type: string
                          enum:
                            - auto
                            - manual
                        strategy:
                          type: string
                          enum:
                            - steady
                            - rapid
                        totalSlots:
                          type: integer
                        allowFillerCourse:
                          type: boolean
                        excludedBlocks:
                          maxItems: 16
                          type: array
                          items:
                            type: integer
                            minimum: 1
                            maximum: 8
                        minutes:
                          type: integer
                          minimum: 1
                        ownEstimate:
                          type: integer
                          minimum: 1
                        dueAt:
                          type: string
                          format: date-time
                        notBefore:
                          type: string
                          format: date-time
                        repeat:
                          type: string
                        beforeEachLesson:
                          type: boolean
                          const: true
                        skipped:
                          type: array
                          items:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: string
                                format: date
                        exam:
                          type: object
                          properties:
                            eventId:
                              type: integer
                              minimum: 1
                            minutes:
                              type: integer
                              minimum: 1
                            hasReviews:
                              type: boolean
                          required:
                            - eventId
                            - minutes
                            - hasReviews
                        source:
                          type: object
                          properties:
                            uid:
                              type: string
                            title:
                              type: string
                            course:
                              type: string
                            dueAt:
                              type: string
                              format: date-time
                            isLengthAssumed:
                              type: boolean
                              const: true
                            closedItemIds:
                              type: array
                              items:
                                type: integer
                                minimum: 1
                          required:
                            - uid
                            - title
                            - dueAt
                        todoId:
                          type: integer
                          minimum: 1
                      required:
                        - id
                        - name
                        - startDate
                        - endDate
                        - mode
                        - strategy
                        - totalSlots
                        - allowFillerCourse
                        - excludedBlocks
                  required:
                    - taskClass
              required:
                - type
                - schemaversion
                - data
      TaskClassRemoved:
        name: TaskClassRemoved
        summary: A study goal was removed, after its items.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TaskClassRemoved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    classId:
                      type: integer
                      minimum: 1
                  required:
                    - classId
              required:
                - type
                - schemaversion
                - data
      ItemAdded:
        name: ItemAdded
        summary: A piece of study was added to a goal.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ItemAdded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    item:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        classId:
                          type: integer
                          minimum: 1
                        eventId:
                          type: integer
                          minimum: 1
                        order:
                          type: integer
                        name:
                          type: string
                        duration:
                          type: integer
                          minimum: 1
                          maximum: 16
                        minutes:
                          type: integer
                          minimum: 1
                        round:
                          type: object
                          properties:
                            key:
                              type: integer
                            opensAt:
                              type: string
                              format: date-time
                            dueAt:
                              type: string
                              format: date-time
                            seriesDueAt:
                              type: string
                              format: date-time
                            lessonId:
                              type: integer
                              minimum: 1
                            minutes:
                              type: integer
                              minimum: 1
                          required:
                            - key
                            - dueAt
                            - minutes
                        date:
                          type: string
                          format: date
                        topic:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: 1
                            name:
                              type: string
                            minutes:
                              type: integer
                              minimum: 1
                          required:
                            - id
                            - name
                            - minutes
                        review:
                          type: object
                          properties:
                            number:
                              type: integer
                              minimum: 1
                            gapDays:
                              type: integer
                              minimum: 1
                            earliest:
                              type: string
                              format: date
                            latest:
                              type: string
                              format: date
                          required:
                            - number
                            - gapDays
                        idealDate:
                          type: string
                          format: date
                      required:
                        - id
                        - classId
                        - eventId
                        - order
                        - name
                        - duration
                  required:
                    - item
              required:
                - type
                - schemaversion
                - data
      ItemChanged:
        name: ItemChanged
        summary: An item's name, order or length changed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ItemChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    item:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        classId:
                          type: integer
                          minimum: 1
                        eventId:
                          type: integer
                          minimum: 1
                        order:
                          type: integer
                        name:
                          type: string
                        duration:
                          type: integer
                          minimum: 1
                          maximum: 16
                        minutes:
                          type: integer
                          minimum: 1
                        round:
                          type: object
                          properties:
                            key:
                              type: integer
                            opensAt:
                              type: string
                              format: date-time
                            dueAt:
                              type: string
                              format: date-time
                            seriesDueAt:
                              type: string
                              format: date-time
                            lessonId:
                              type: integer
                              minimum: 1
                            minutes:
                              type: integer
                              minimum: 1
                          required:
                            - key
                            - dueAt
                            - minutes
                        date:
                          type: string
                          format: date
                        topic:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: 1
                            name:
                              type: string
                            minutes:
                              type: integer
                              minimum: 1
                          required:
                            - id
                            - name
                            - minutes
                        review:
                          type: object
                          properties:
                            number:
                              type: integer
                              minimum: 1
                            gapDays:
                              type: integer
                              minimum: 1
                            earliest:
                              type: string
                              format: date
                            latest:
                              type: string
                              format: date
                          required:
                            - number
                            - gapDays
                        idealDate:
                          type: string
                          format: date
                      required:
                        - id
                        - classId
                        - eventId
                        - order
                        - name
                        - duration
                  required:
                    - item
              required:
                - type
                - schemaversion
                - data
      ItemRemoved:
        name: ItemRemoved
        summary: An item was removed, after it was unplaced.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ItemRemoved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    itemId:
                      type: integer
                      minimum: 1
                  required:
                    - itemId
              required:
                - type
                - schemaversion
                - data
      ItemPlaced:
        name: ItemPlaced
        summary: An item was put in the calendar.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ItemPlaced
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    itemId:
                      type: integer
                      minimum: 1
                    placement:
                      type: object
                      properties:
                        startSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        endSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        times:
                          type: object
                          properties:
                            start:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                            end:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                          required:
                            - start
                            - end
                          additionalProperties: false
                        date:
                          type: string
                          format: date
                        termId:
                          type: integer
                          minimum: 1
                        byHand:
                          description: The student chose this place, not the planner.
                          type: boolean
                          const: true
                      required:
                        - startSection
                        - endSection
                        - date
                        - termId
                  required:
                    - itemId
                    - placement
              required:
                - type
                - schemaversion
                - data
      ItemMoved:
        name: ItemMoved
        summary: An item went to another place.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ItemMoved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    itemId:
                      type: integer
                      minimum: 1
                    from:
                      type: object
                      properties:
                        startSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        endSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        times:
                          type: object
                          properties:
                            start:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                            end:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                          required:
                            - start
                            - end
                          additionalProperties: false
                        date:
                          type: string
                          format: date
                        termId:
                          type: integer
                          minimum: 1
                        byHand:
                          description: The student chose this place, not the planner.
                          type: boolean
                          const: true
                      required:
                        - startSection
                        - endSection
                        - date
                        - termId
                    to:
                      type: object
                      properties:
                        startSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        endSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        times:
                          type: object
                          properties:
                            start:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                            end:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                          required:
                            - start
                            - end
                          additionalProperties: false
                        date:
                          type: string
                          format: date
                        termId:
                          type: integer
                          minimum: 1
                        byHand:
                          description: The student chose this place, not the planner.
                          type: boolean
                          const: true
                      required:
                        - startSection
                        - endSection
                        - date
                        - termId
                  required:
                    - itemId
                    - from
                    - to
              required:
                - type
                - schemaversion
                - data
      ItemUnplaced:
        name: ItemUnplaced
        summary: An item left the calendar.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ItemUnplaced
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    itemId:
                      type: integer
                      minimum: 1
                    from:
                      type: object
                      properties:
                        startSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        endSection:
                          type: integer
                          minimum: 1
                          maximum: 16
                        times:
                          type: object
                          properties:
                            start:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                            end:
                              type: string
                              pattern: ^([01]\d|2[0-3]):[0-5]\d$
                          required:
                            - start
                            - end
                          additionalProperties: false
                        date:
                          type: string
                          format: date
                        termId:
                          type: integer
                          minimum: 1
                        byHand:
                          description: The student chose this place, not the planner.
                          type: boolean
                          const: true
                      required:
                        - startSection
                        - endSection
                        - date
                        - termId
                  required:
                    - itemId
                    - from
              required:
                - type
                - schemaversion
                - data
      RuleAdded:
        name: RuleAdded
        summary: A standing rule was added.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: RuleAdded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    rule:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        rule:
                          oneOf:
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                soft:
                                  type: boolean
                                days_of_week:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 7
                                weeks:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 30
                                dates:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: string
                                    format: date
                                sections:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 16
                                start_time:
                                  description: Without it, from midnight.
                                  type: string
                                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                end_time:
                                  description: Without it, until midnight; before `start_time`, the next day.
                                  type: string
                                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                except_times:
                                  maxItems: 100
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      days_of_week:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 7
                                      weeks:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 30
                                      dates:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: string
                                          format: date
                                      sections:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 16
                                      start_time:
                                        description: Without it, from midnight.
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                      end_time:
                                        description: Without it, until midnight; before `start_time`, the next day.
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    additionalProperties: false
                                kind:
                                  type: string
                                  const: avoid
                              required:
                                - kind
                              additionalProperties: false
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                soft:
                                  type: boolean
                                days_of_week:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 7
                                weeks:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 30
                                dates:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: string
                                    format: date
                                sections:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 16
                                start_time:
                                  description: Without it, from midnight.
                                  type: string
                                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                end_time:
                                  description: Without it, until midnight; before `start_time`, the next day.
                                  type: string
                                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                except_times:
                                  maxItems: 100
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      days_of_week:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 7
                                      weeks:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 30
                                      dates:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: string
                                          format: date
                                      sections:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 16
                                      start_time:
                                        description: Without it, from midnight.
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                      end_time:
                                        description: Without it, until midnight; before `start_time`, the next day.
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    additionalProperties: false
                                kind:
                                  type: string
                                  const: only
                              required:
                                - kind
                              additionalProperties: false
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                soft:
                                  type: boolean
                                kind:
                                  type: string
                                  const: between
                                from:
                                  type: string
                                  format: date
                                to:
                                  type: string
                                  format: date
                              required:
                                - kind
                              additionalProperties: false
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                soft:
                                  type: boolean
                                kind:
                                  type: string
                                  const: same_week
                              required:
                                - kind
                              additionalProperties: false
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                soft:
                                  type: boolean
                                kind:
                                  type: string
                                  const: pin
                                held:
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      date:
                                        type: string
                                        format: date
                                      start_section:
                                        type: integer
                                        minimum: 1
                                        maximum: 16
                                      task_id:
                                        type: integer
                                        minimum: 1
                                      start_time:
                                        type: string
                                        pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                    required:
                                      - date
                                      - start_section
                                      - task_id
                              required:
                                - kind
                              additionalProperties: false
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                soft:
                                  type: boolean
                                kind:
                                  type: string
                                  const: daily_limit
                                max_items:
                                  type: integer
                                  minimum: 0
                                days_of_week:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 7
                                weeks:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                    maximum: 30
                                dates:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: string
                                    format: date
                                except_times:
                                  maxItems: 100
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      days_of_week:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 7
                                      weeks:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: integer
                                          minimum: 1
                                          maximum: 30
                                      dates:
                                        minItems: 1
                                        maxItems: 5000
                                        type: array
                                        items:
                                          type: string
                                          format: date
                                    additionalProperties: false
                              required:
                                - kind
                                - max_items
                              additionalProperties: false
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                kind:
                                  type: string
                                  const: min_gap
                                days:
                                  type: integer
                                  minimum: 1
                                  maximum: 210
                                soft:
                                  type: boolean
                                  const: false
                              required:
                                - kind
                                - days
                              additionalProperties: false
                            - type: object
                              properties:
                                task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_class_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                except_task_ids:
                                  minItems: 1
                                  maxItems: 5000
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 1
                                soft:
                                  type: boolean
                                kind:
                                  type: string
                                  const: any_order
                              required:
                                - kind
                              additionalProperties: false
                        words:
                          type: string
                      required:
                        - id
                        - rule
                        - words
                  required:
                    - rule
              required:
                - type
                - schemaversion
                - data
      RuleDropped:
        name: RuleDropped
        summary: A standing rule was dropped.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: RuleDropped
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    ruleId:
                      type: integer
                      minimum: 1
                  required:
                    - ruleId
              required:
                - type
                - schemaversion
                - data
      ItemMarked:
        name: ItemMarked
        summary: An item was marked done, missed, or open again.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ItemMarked
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    itemId:
                      type: integer
                      minimum: 1
                    progress:
                      type: string
                      enum:
                        - open
                        - done
                        - missed
                  required:
                    - itemId
                    - progress
              required:
                - type
                - schemaversion
                - data
      EffortRecorded:
        name: EffortRecorded
        summary: The time spent on an item, or its grade, was given or cleared.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: EffortRecorded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    itemId:
                      type: integer
                      minimum: 1
                    effort:
                      anyOf:
                        - type: object
                          properties:
                            date:
                              type: string
                              format: date
                            minutesSpent:
                              type: integer
                              minimum: 0
                            recall:
                              type: string
                              enum:
                                - again
                                - hard
                                - good
                                - easy
                          required:
                            - date
                        - type: "null"
                  required:
                    - itemId
                    - effort
              required:
                - type
                - schemaversion
                - data
      StudySettingsChanged:
        name: StudySettingsChanged
        summary: The study settings changed; `null` is the defaults.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: StudySettingsChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    settings:
                      anyOf:
                        - type: object
                          properties:
                            hours:
                              type: array
                              items:
                                type: object
                                properties:
                                  start:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  end:
                                    type: string
                                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                  daysOfWeek:
                                    minItems: 1
                                    maxItems: 7
                                    type: array
                                    items:
                                      type: integer
                                      minimum: 1
                                      maximum: 7
                                required:
                                  - start
                                  - end
                            maxMinutesPerDay:
                              anyOf:
                                - type: integer
                                  minimum: 20
                                  maximum: 1440
                                - type: "null"
                            maxSessionMinutes:
                              type: integer
                              minimum: 20
                              maximum: 720
                            breakMinutes:
                              type: integer
                              minimum: 0
                              maximum: 240
                            travelMinutes:
                              type: integer
                              minimum: 0
                              maximum: 240
                            studyOnDaysOff:
                              type: boolean
                            repair:
                              type: string
                              enum:
                                - ask
                                - auto
                            morningBriefAt:
                              anyOf:
                                - type: string
                                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                                - type: "null"
                            deadlineWarnings:
                              type: boolean
                          required:
                            - hours
                            - maxMinutesPerDay
                            - maxSessionMinutes
                            - breakMinutes
                            - travelMinutes
                            - studyOnDaysOff
                            - repair
                        - type: "null"
                  required:
                    - settings
              required:
                - type
                - schemaversion
                - data
      StopwatchStarted:
        name: StopwatchStarted
        summary: The student began to work on an item.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: StopwatchStarted
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    stopwatch:
                      type: object
                      properties:
                        itemId:
                          type: integer
                          minimum: 1
                        startedAt:
                          type: string
                          format: date-time
                      required:
                        - itemId
                        - startedAt
                  required:
                    - stopwatch
              required:
                - type
                - schemaversion
                - data
      StopwatchStopped:
        name: StopwatchStopped
        summary: That work ended. Its time is in an `EffortRecorded`.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: StopwatchStopped
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties: {}
              required:
                - type
                - schemaversion
                - data
      CalendarEventAdded:
        name: CalendarEventAdded
        summary: A calendar event was added.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: CalendarEventAdded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    event:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        title:
                          type: string
                        location:
                          type: string
                        description:
                          type: string
                        start:
                          type: string
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                        end:
                          type: string
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                        timeZone:
                          type:
                            - string
                            - "null"
                        allDay:
                          type: boolean
                        busy:
                          type: boolean
                        blocksDays:
                          type: boolean
                          const: true
                        rrule:
                          type:
                            - string
                            - "null"
                        excludedStarts:
                          maxItems: 2000
                          type: array
                          items:
                            anyOf:
                              - type: string
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                              - type: string
                                format: date
                        extraStarts:
                          maxItems: 2000
                          type: array
                          items:
                            type: string
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                        source:
                          oneOf:
                            - type: object
                              properties:
                                kind:
                                  type: string
                                  const: manual
                              required:
                                - kind
                            - type: object
                              properties:
                                kind:
                                  type: string
                                  const: file
                              required:
                                - kind
                            - type: object
                              properties:
                                kind:
                                  type: string
                                  const: subscription
                                subscriptionId:
                                  type: integer
                                  minimum: 1
                              required:
                                - kind
                                - subscriptionId
                        uid:
                          type:
                            - string
                            - "null"
                        recurrenceId:
                          type:
                            - string
                            - "null"
                        splitFrom:
                          type: integer
                          minimum: 1
                        reminderOffsetMinutes:
                          maxItems: 10
                          type: array
                          items:
                            type: integer
                            minimum: 0
                            maximum: 43200
                        isNotWork:
                          type: boolean
                          const: true
                      required:
                        - id
                        - title
                        - location
                        - description
                        - start
                        - end
                        - timeZone
                        - allDay
                        - busy
                        - rrule
                        - excludedStarts
                        - extraStarts
                        - source
                        - uid
                        - recurrenceId
                        - reminderOffsetMinutes
                  required:
                    - event
              required:
                - type
                - schemaversion
                - data
      CalendarEventChanged:
        name: CalendarEventChanged
        summary: A calendar event changed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: CalendarEventChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    event:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        title:
                          type: string
                        location:
                          type: string
                        description:
                          type: string
                        start:
                          type: string
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                        end:
                          type: string
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                        timeZone:
                          type:
                            - string
                            - "null"
                        allDay:
                          type: boolean
                        busy:
                          type: boolean
                        blocksDays:
                          type: boolean
                          const: true
                        rrule:
                          type:
                            - string
                            - "null"
                        excludedStarts:
                          maxItems: 2000
                          type: array
                          items:
                            anyOf:
                              - type: string
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                              - type: string
                                format: date
                        extraStarts:
                          maxItems: 2000
                          type: array
                          items:
                            type: string
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z)|(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)$
                        source:
                          oneOf:
                            - type: object
                              properties:
                                kind:
                                  type: string
                                  const: manual
                              required:
                                - kind
                            - type: object
                              properties:
                                kind:
                                  type: string
                                  const: file
                              required:
                                - kind
                            - type: object
                              properties:
                                kind:
                                  type: string
                                  const: subscription
                                subscriptionId:
                                  type: integer
                                  minimum: 1
                              required:
                                - kind
                                - subscriptionId
                        uid:
                          type:
                            - string
                            - "null"
                        recurrenceId:
                          type:
                            - string
                            - "null"
                        splitFrom:
                          type: integer
                          minimum: 1
                        reminderOffsetMinutes:
                          maxItems: 10
                          type: array
                          items:
                            type: integer
                            minimum: 0
                            maximum: 43200
                        isNotWork:
                          type: boolean
                          const: true
                      required:
                        - id
                        - title
                        - location
                        - description
                        - start
                        - end
                        - timeZone
                        - allDay
                        - busy
                        - rrule
                        - excludedStarts
                        - extraStarts
                        - source
                        - uid
                        - recurrenceId
                        - reminderOffsetMinutes
                  required:
                    - event
              required:
                - type
                - schemaversion
                - data
      CalendarEventRemoved:
        name: CalendarEventRemoved
        summary: A calendar event was removed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: CalendarEventRemoved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    eventId:
                      type: integer
                      minimum: 1
                  required:
                    - eventId
              required:
                - type
                - schemaversion
                - data
      StepUndone:
        name: StepUndone
        summary: An earlier command was reversed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: StepUndone
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    stepId:
                      type: integer
                      minimum: 1
                      description: The `streamseq` of the step's first event.
                  required:
                    - stepId
              required:
                - type
                - schemaversion
                - data
      StepRedone:
        name: StepRedone
        summary: A reversed command was carried out again.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: StepRedone
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    stepId:
                      type: integer
                      minimum: 1
                      description: The `streamseq` of the step's first event.
                  required:
                    - stepId
              required:
                - type
                - schemaversion
                - data
      DraftSaved:
        name: DraftSaved
        summary: The events before it, in this command, came from a draft.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: DraftSaved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    lastDraftStep:
                      type: string
              required:
                - type
                - schemaversion
                - data
  todos:
    address: termwise.todos
    description: Every change to a user's to-dos.
    messages:
      TodoAdded:
        name: TodoAdded
        summary: A to-do was added.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TodoAdded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    todo:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        title:
                          type: string
                        quadrant:
                          type: integer
                          minimum: 1
                          maximum: 4
                          description: 1 important and urgent, 2 important, 3 simple, 4 complex and
                            unimportant.
                        deadlineAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        urgentAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        createdAt:
                          type: string
                          format: date-time
                        completedAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - id
                        - title
                        - quadrant
                        - deadlineAt
                        - urgentAt
                        - createdAt
                        - completedAt
                  required:
                    - todo
              required:
                - type
                - schemaversion
                - data
      TodoChanged:
        name: TodoChanged
        summary: A to-do's title, quadrant or times changed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TodoChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    todo:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        title:
                          type: string
                        quadrant:
                          type: integer
                          minimum: 1
                          maximum: 4
                          description: 1 important and urgent, 2 important, 3 simple, 4 complex and
                            unimportant.
                        deadlineAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        urgentAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        createdAt:
                          type: string
                          format: date-time
                        completedAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - id
                        - title
                        - quadrant
                        - deadlineAt
                        - urgentAt
                        - createdAt
                        - completedAt
                  required:
                    - todo
              required:
                - type
                - schemaversion
                - data
      TodoPromoted:
        name: TodoPromoted
        summary: A to-do passed its urgency threshold.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TodoPromoted
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    todo:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        title:
                          type: string
                        quadrant:
                          type: integer
                          minimum: 1
                          maximum: 4
                          description: 1 important and urgent, 2 important, 3 simple, 4 complex and
                            unimportant.
                        deadlineAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        urgentAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        createdAt:
                          type: string
                          format: date-time
                        completedAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - id
                        - title
                        - quadrant
                        - deadlineAt
                        - urgentAt
                        - createdAt
                        - completedAt
                  required:
                    - todo
              required:
                - type
                - schemaversion
                - data
      TodoCompleted:
        name: TodoCompleted
        summary: A to-do was completed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TodoCompleted
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    todo:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        title:
                          type: string
                        quadrant:
                          type: integer
                          minimum: 1
                          maximum: 4
                          description: 1 important and urgent, 2 important, 3 simple, 4 complex and
                            unimportant.
                        deadlineAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        urgentAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        createdAt:
                          type: string
                          format: date-time
                        completedAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - id
                        - title
                        - quadrant
                        - deadlineAt
                        - urgentAt
                        - createdAt
                        - completedAt
                  required:
                    - todo
              required:
                - type
                - schemaversion
                - data
      TodoReopened:
        name: TodoReopened
        summary: A completed to-do was opened again.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TodoReopened
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    todo:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        title:
                          type: string
                        quadrant:
                          type: integer
                          minimum: 1
                          maximum: 4
                          description: 1 important and urgent, 2 important, 3 simple, 4 complex and
                            unimportant.
                        deadlineAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        urgentAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                        createdAt:
                          type: string
                          format: date-time
                        completedAt:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - id
                        - title
                        - quadrant
                        - deadlineAt
                        - urgentAt
                        - createdAt
                        - completedAt
                  required:
                    - todo
              required:
                - type
                - schemaversion
                - data
      TodoRemoved:
        name: TodoRemoved
        summary: A to-do was deleted.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: TodoRemoved
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    todoId:
                      type: integer
                      minimum: 1
                  required:
                    - todoId
              required:
                - type
                - schemaversion
                - data
  reminders:
    address: termwise.reminders
    description: Each reminder as it becomes due, and what the user does with it.
    messages:
      ReminderDue:
        name: ReminderDue
        summary: A reminder fired, for the first time or after a snooze.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ReminderDue
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    reminder:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                        kind:
                          type: string
                          enum:
                            - event
                            - todo
                            - lesson
                            - item
                            - deadline
                        subjectId:
                          type: integer
                          minimum: 1
                          description: The id of the calendar event, to-do, lesson, study item or goal.
                        title:
                          type: string
                        location:
                          type: string
                        start:
                          type: string
                          format: date-time
                          description: When the thing starts, or its deadline.
                        allDay:
                          type: boolean
                        offsetMinutes:
                          type: integer
                        dueAt:
                          type: string
                          format: date-time
                          description: "`start` less the offset, or the end of the last snooze."
                        late:
                          type: boolean
                          description: It fired over a minute after `dueAt`, or fell due in an outage.
                      required:
                        - id
                        - kind
                        - subjectId
                        - title
                        - location
                        - start
                        - allDay
                        - offsetMinutes
                        - dueAt
                        - late
                  required:
                    - reminder
              required:
                - type
                - schemaversion
                - data
      ReminderSnoozed:
        name: ReminderSnoozed
        summary: A reminder was put off.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ReminderSnoozed
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    reminderId:
                      type: integer
                      minimum: 1
                    until:
                      type: string
                      format: date-time
                  required:
                    - reminderId
                    - until
              required:
                - type
                - schemaversion
                - data
      ReminderDismissed:
        name: ReminderDismissed
        summary: A reminder left the inbox.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ReminderDismissed
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    reminderId:
                      type: integer
                      minimum: 1
                    reason:
                      type: string
                      enum:
                        - user
                        - withdrawn
                        - overflow
                      description: "`withdrawn`: the thing was moved, finished or deleted."
                  required:
                    - reminderId
                    - reason
              required:
                - type
                - schemaversion
                - data
      RemindersRearmed:
        name: RemindersRearmed
        summary: The server's clock had been ahead. What fired too early will fire
          again.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: RemindersRearmed
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    from:
                      type: string
                      format: date-time
                      description: Whatever was due before this still counts as fired.
                  required:
                    - from
              required:
                - type
                - schemaversion
                - data
      ReminderSettingsChanged:
        name: ReminderSettingsChanged
        summary: The offsets for to-dos, lessons or items changed.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: ReminderSettingsChanged
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    settings:
                      type: object
                      properties:
                        todo:
                          maxItems: 10
                          type: array
                          items:
                            type: integer
                            minimum: 0
                            maximum: 43200
                        lesson:
                          maxItems: 10
                          type: array
                          items:
                            type: integer
                            minimum: 0
                            maximum: 43200
                        item:
                          maxItems: 10
                          type: array
                          items:
                            type: integer
                            minimum: 0
                            maximum: 43200
                      required:
                        - todo
                        - lesson
                        - item
                  required:
                    - settings
              required:
                - type
                - schemaversion
                - data
  briefs:
    address: termwise.briefs
    description: Morning briefs and deadline warnings, for students who turned them on.
    messages:
      MorningBriefDue:
        name: MorningBriefDue
        summary: The student is to be told of that day's plan.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: MorningBriefDue
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    date:
                      type: string
                      format: date
                    title:
                      type: string
                    text:
                      type: string
                  required:
                    - date
                    - title
                    - text
              required:
                - type
                - schemaversion
                - data
      DeadlineWarningDue:
        name: DeadlineWarningDue
        summary: The student is to be told that deadlines became unsafe.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: DeadlineWarningDue
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    date:
                      type: string
                      format: date
                    title:
                      type: string
                    text:
                      type: string
                    deadlines:
                      type: array
                      items:
                        type: string
                      description: A key for each that is now unsafe.
                  required:
                    - date
                    - title
                    - text
                    - deadlines
              required:
                - type
                - schemaversion
                - data
  budgetExceeded:
    address: termwise.context.budget-exceeded
    description: "Internal: requests for a summary. They hold conversation text."
    messages:
      BudgetExceeded:
        name: BudgetExceeded
        summary: The prompt is nearing its budget, and this slice is to be rolled into
          the summary.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: BudgetExceeded
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    conversationId:
                      type: string
                      pattern: ^[\w.:-]{1,64}$
                    after:
                      type: integer
                      minimum: 0
                      description: The last step that the previous summary covers.
                    through:
                      type: integer
                      minimum: 1
                      description: The last step of the slice.
                    scope:
                      type: string
                      enum:
                        - history
                        - loop
                      description: "`loop` reaches into the current request."
                    previousSummary:
                      type: string
                    passages:
                      type: array
                      items:
                        type: object
                        properties:
                          step:
                            type: integer
                          speaker:
                            type: string
                            enum:
                              - student
                              - assistant
                          text:
                            type: string
                        required:
                          - step
                          - speaker
                          - text
                    maxSummaryTokens:
                      type: integer
                      minimum: 1
                    tokensBefore:
                      type: integer
                    requestedAt:
                      type: integer
                      description: Epoch milliseconds.
                  required:
                    - conversationId
                    - after
                    - through
                    - scope
                    - previousSummary
                    - passages
                    - maxSummaryTokens
                    - tokensBefore
                    - requestedAt
              required:
                - type
                - schemaversion
                - data
  summaryWritten:
    address: termwise.context.summary-written
    description: "Internal: the summaries. They hold conversation text."
    messages:
      SummaryWritten:
        name: SummaryWritten
        summary: The compaction service summarised a slice.
        bindings:
          kafka:
            key:
              type: string
              description: The user id.
        payload:
          allOf:
            - $ref: "#/components/schemas/Envelope"
            - type: object
              properties:
                type:
                  type: string
                  const: SummaryWritten
                schemaversion:
                  type: number
                  const: 1
                data:
                  type: object
                  properties:
                    conversationId:
                      type: string
                      pattern: ^[\w.:-]{1,64}$
                    after:
                      type: integer
                      minimum: 0
                      description: The last step that the previous summary covers.
                    through:
                      type: integer
                      minimum: 1
                      description: The last step of the slice.
                    summary:
                      type: string
                      minLength: 1
                    method:
                      type: string
                      enum:
                        - model
                        - extractive
                    note:
                      description: Why the model did not write it.
                      type: string
                    usage:
                      type: object
                      properties:
                        promptTokens:
                          type: integer
                        completionTokens:
                          type: integer
                      required:
                        - promptTokens
                        - completionTokens
                  required:
                    - conversationId
                    - after
                    - through
                    - summary
                    - method
              required:
                - type
                - schemaversion
                - data
  deadLetters:
    address: termwise.dead-letters
    description: "Internal: messages that a consumer could not handle."
    messages:
      DeadLetter:
        contentType: application/json
        payload:
          type: object
          properties:
            topic:
              type: string
            key:
              type: string
            value:
              type: string
              description: The message as it came.
            group:
              type: string
              description: The consumer group that gave up on it.
            reason:
              type: string
          required:
            - topic
            - key
            - value
            - group
            - reason
operations:
  schedule:
    action: send
    channel:
      $ref: "#/channels/schedule"
  todos:
    action: send
    channel:
      $ref: "#/channels/todos"
  reminders:
    action: send
    channel:
      $ref: "#/channels/reminders"
  briefs:
    action: send
    channel:
      $ref: "#/channels/briefs"
  budgetExceeded:
    action: send
    channel:
      $ref: "#/channels/budgetExceeded"
  summaryWritten:
    action: send
    channel:
      $ref: "#/channels/summaryWritten"
  deadLetters:
    action: send
    channel:
      $ref: "#/channels/deadLetters"
components:
  schemas:
    Envelope:
      type: object
      properties:
        specversion:
          type: string
          const: "1.0"
        id:
          type: string
          description: Unique per event; the same when an event is delivered again.
        source:
          type: string
          description: The service that wrote the event.
        type:
          type: string
        subject:
          type: string
          description: The stream.
        time:
          type: string
          format: date-time
        datacontenttype:
          type: string
          const: application/json
        schemaversion:
          type: integer
          minimum: 1
          description: The version of this type's `data`.
        streamseq:
          type: integer
          minimum: 1
          description: "The position in the stream: 1, 2, 3… with no gap."
        userid:
          type: integer
          minimum: 1
        actor:
          type: string
          enum:
            - user
            - agent
            - timer
            - subscription
            - system
        commandid:
          type: string
          description: Shared by the events of one command.
        commandname:
          type: string
        commandend:
          type: integer
          minimum: 1
          description: The `streamseq` of the command's last event.
        traceparent:
          type: string
        data:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
      required:
        - specversion
        - id
        - source
        - type
        - subject
        - time
        - datacontenttype
        - schemaversion
        - streamseq
        - userid
        - actor
        - commandid
        - commandname
        - commandend
        - data
